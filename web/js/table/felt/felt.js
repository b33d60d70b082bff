// Drawing what every layout has on the felt: the dealer, the shoe and the main rules.

import { byId, drawLines, setText } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";
import { rulesInWords } from "../derived/rule_wording.js";
import { withRoomMeasured } from "./card_room.js";
import { bringTurnIntoSight, setUpFeltScrolling } from "./felt_scrolling.js";
import { drawDealerHand, makeHand } from "./hand.js";
import { setUpRulesArc } from "./rules_arc.js";

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export function setUpFelt(session) {
  const dealerHand = withRoomMeasured(byId("dealer-hand"), "hands").appendChild(makeHand());
  const drawRulesArc = setUpRulesArc(byId("dealer"));
  setUpFeltScrolling();
  session.on("draw", (state) => {
    const { seat, layout, onScreen } = session;
    const rules = rulesInWords(state, layout);
    drawDealerHand(dealerHand, state.last_round?.dealer ?? state.dealer);
    byId("dealer").classList.toggle("past", Boolean(state.last_round));
    setText(byId("shoe-count"), say("felt.cards_left", { count: state.shoe.remaining }));
    drawLines(byId("felt-rules"), rules.slice(0, 2));
    drawRulesArc(rules, state.rule_lines);
    document.body.classList.toggle("in-round", Boolean(seat?.hands.length));
    if (seat?.turn && seat.turn.id !== onScreen.turn) requestAnimationFrame(bringTurnIntoSight);
  });
}
