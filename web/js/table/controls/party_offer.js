// Offering the host a party, when people are queueing for a full table.

import { byId, make, oncePerFrame, setText } from "../../shared/dom.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** Whether more are waiting than the next round has seats for, and a party would seat them. @param {TableView} state */
function wouldHelp({ rules, next_rules, queue, seats, contest }) {
  const comingFree = seats.filter((seat) => !seat || seat.bot || seat.leaving).length;
  return contest?.status !== "running" && rules.turn_order !== "party" && next_rules?.turn_order !== "party" && queue.length > comingFree;
}

/** @param {Session} session */
export function setUpPartyOffer(session) {
  const { onScreen } = session;
  const [words, accept, decline] = [make("p"), make("button", "strong", "Switch to a party"), make("button", "quiet", "✕")];
  const offer = Object.assign(make("aside", "", words, accept, decline), { id: "party-offer", hidden: true });
  offer.setAttribute("aria-label", "People are queueing");
  words.setAttribute("role", "status");
  decline.setAttribute("aria-label", "Not now");
  byId("controls").prepend(offer);

  accept.addEventListener("click", async () => {
    if (!session.taps.admit()) return;
    const { rules, next_rules } = session.latest;
    try {
      await session.send({ type: "configure", rules: { ...(next_rules ?? rules), turn_order: "party" } });
      if (session.latest.next_rules) session.toast.show("The party starts with the next round, and seats the queue.");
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
    setText(words, isOffered ? `${state.queue.length} waiting. At a party all play, on the same cards.` : "");
  }
  session.on("change", oncePerFrame(draw));
}
