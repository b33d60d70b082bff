// Drawing the felt: the dealer, the shoe and the seven seats.

import { byId, drawLines, drawList, setAttribute, setText } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";
import { withRoomMeasured } from "./card_room.js";
import { handsAsTold, tookEvenMoney } from "./even_money.js";
import { bringTurnIntoSight, setUpFeltScrolling } from "./felt_scrolling.js";
import { drawDealerHand, makeHand } from "./hand.js";
import { rulesInWords } from "./rule_wording.js";
import { setUpRulesArc } from "./rules_arc.js";
import { drawSeat, makeSeat } from "./seat.js";
import { phoneRows, placeAtRail } from "./seating.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */
/** @import {Stake} from "./seat.js" */

/** @param {TableView} state */
export const dealerOnFelt = (state) => state.last_round?.dealer ?? state.dealer;

/** A seat's hands and what rides on them or, until it bets again, what they came to. @param {TableView} state @param {number} number @returns {Stake} */
export function stakeOnFelt(state, number) {
  const [seat, last] = [state.seats[number], state.last_round?.seats[number]];
  const staked = seat?.hands.length ? seat.hands.reduce((sum, hand) => sum + hand.bet, 0) : (seat?.bet ?? 0);
  const past = last && last.player === seat?.player && !staked && !seat.sealed ? last : null;
  const shown = past ?? seat;
  const cover = !seat?.insurance ? null : tookEvenMoney(state, seat) ? "even_money" : "insured";
  return {
    hands: shown ? handsAsTold(state, shown) : [],
    isPast: Boolean(past),
    staked,
    cover,
    net: shown?.net ?? null,
  };
}

/** @param {Session} session @returns {(state: TableView) => void} what draws the felt */
export function setUpFelt(session) {
  const dealerHand = withRoomMeasured(byId("dealer-hand"), "hands").appendChild(makeHand());
  const drawRulesArc = setUpRulesArc(byId("dealer"));
  setUpFeltScrolling();
  return (state) => {
    drawDealerHand(dealerHand, dealerOnFelt(state));
    byId("dealer").classList.toggle("past", Boolean(state.last_round));
    setText(byId("shoe-count"), say("felt.cards_left", { count: state.shoe.remaining }));
    drawLines(byId("felt-rules"), rulesInWords(state).slice(0, 2));
    drawRulesArc(state);
    document.body.classList.toggle("in-round", Boolean(session.seat?.hands.length));
    drawSeats(session, state);
    const turn = session.seat?.turn;
    if (turn && turn.id !== session.onScreen.turn) requestAnimationFrame(bringTurnIntoSight);
  };
}

/** @param {Session} session @param {TableView} state */
function drawSeats(session, state) {
  const own = session.seatNumber;
  const stakes = state.seats.map((_, number) => stakeOnFelt(state, number));
  const others = stakes.flatMap(({ hands }, number) =>
    state.seats[number] && number !== own ? [{ number, hands: hands.length }] : [],
  );
  const { rows, whole } = phoneRows(others, own >= 0);
  // One's own seat is as high as two.
  setAttribute(byId("felt"), "data-rows", session.isParty ? "" : String(rows + (own >= 0 ? 2 : 0)));
  byId("seats").classList.toggle("with-mine", own >= 0);
  drawList(byId("seats"), stakes, makeSeat, (node, stake, number) => {
    drawSeat(node, number, stake, session);
    node.classList.toggle("whole-row", whole.includes(number));
    setAttribute(node, "data-place", String(placeAtRail(number, own, stakes.length)));
  });
}
