// Offering the host a party, when people are queueing for a full table.

import { byId, make, oncePerFrame, setText } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** Whether more are waiting than the next round has seats for, and a party would seat them. @param {TableView} state */
function wouldHelp({ rules, next_rules, queue, seats, contest }) {
  const comingFree = seats.filter((seat) => !seat || seat.bot || seat.leaving).length;
  return (
    contest?.status !== "running" &&
    rules.turn_order !== "party" &&
    next_rules?.turn_order !== "party" &&
    queue.length > comingFree
  );
}

/** @param {Session} session */
export function setUpPartyOffer(session) {
  const { onScreen } = session;
  const [words, accept, decline] = [
    make("p"),
    make("button", "strong", say("party_offer.accept")),
    make("button", "quiet", "✕"),
  ];
  const offer = Object.assign(make("aside", "", words, accept, decline), { id: "party-offer", hidden: true });
  offer.setAttribute("aria-label", say("party_offer.label"));
  words.setAttribute("role", "status");
  decline.setAttribute("aria-label", say("party_offer.decline"));
  byId("controls").prepend(offer);

  accept.addEventListener("click", async () => {
    if (!session.taps.admit()) return;
    try {
      await session.send({ type: "configure", rule_changes: { turn_order: "party" } });
      if (session.latest.next_rules) session.toast.show(say("party_offer.next_round"));
    } catch (error) {
      session.toast.showError(error);
    }
  });
  decline.addEventListener("click", () => {
    onScreen.hasDeclinedParty = true;
    session.changed();
  });

  function draw() {
    const { state, seat } = session;
    onScreen.hasDeclinedParty &&= state.queue.length > 0;
    // It takes room from the felt, so it waits while the host holds cards.
    const isOffered = session.mayHost && wouldHelp(state) && !onScreen.hasDeclinedParty && !seat?.hands.length;
    offer.hidden = !isOffered;
    setText(words, isOffered ? say("party_offer.waiting", { count: state.queue.length }) : "");
  }
  session.on("change", oncePerFrame(draw));
}
