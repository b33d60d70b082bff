// Offering the host a party, when people are queueing for a full table.

import { make } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";
import { addOffer } from "../controls/offer.js";
import { usualBoxes } from "../derived/boxes.js";

/** @import {Session} from "../state/session.js" */

/** Whether more are waiting than the next round has seats for, and a party would seat them. @param {Session} session */
function wouldHelp({ state, format }) {
  const comingFree = state.seats.filter((seat) => !seat || (seat.bot && !seat.audience) || seat.leaving).length;
  const isPartyAlready = [state.rules, state.next_rules].some((rules) => rules?.turn_order === "party");
  return format.allowsRuleChanges(state) && !isPartyAlready && state.queue.length > comingFree;
}

/** @param {Session} session */
export function setUpPartyOffer(session) {
  const { onScreen } = session;
  const show = addOffer(session, {
    id: "party-offer",
    label: say("party_offer.label"),
    decline: say("party_offer.decline"),
    accept: make("button", "strong", say("party_offer.accept")),
    onAccept: () =>
      session
        .send({
          type: "configure",
          rule_changes: {
            turn_order: "party",
            ...usualBoxes((session.latest.next_rules ?? session.latest.rules).decks),
          },
        })
        .then(
          () => session.latest.next_rules && session.toast.show(say("party_offer.next_round")),
          session.toast.showError,
        ),
    onDecline() {
      onScreen.hasDeclinedParty = true;
      session.changed();
    },
  });
  session.on("draw", ({ queue }) => {
    onScreen.hasDeclinedParty &&= queue.length > 0;
    // It takes room from the felt, so it waits while the host holds cards.
    const isOffered =
      session.mayHost && wouldHelp(session) && !onScreen.hasDeclinedParty && !session.seat?.hands.length;
    show(isOffered ? say("party_offer.waiting", { count: queue.length }) : "");
  });
}
