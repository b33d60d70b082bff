// Drawing the felt: the dealer, the shoe and the seven seats.

import { dollars, signedDollars, toneOf } from "../../shared/amounts.js";
import { byId, drawLines, drawList, make, setText, within } from "../../shared/dom.js";
import { setUpSideBets } from "../side_bets/side_bets_on_demand.js";
import { withRoomMeasured } from "./card_room.js";
import { topChip } from "./chips.js";
import { bringTurnIntoSight, setUpFeltScrolling } from "./felt_scrolling.js";
import { drawDealerHand, drawHand, makeHand } from "./hand.js";
import { drawName, makeName } from "./nameplate.js";
import { rulesInWords } from "./rule_wording.js";

/** @import {SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @param {TableView} state */
export const dealerOnFelt = (state) => state.last_round?.dealer ?? state.dealer;

/** A seat's hands and what rides on them or, until it bets again, what they came to. @param {TableView} state @param {number} number */
export function stakeOnFelt(state, number) {
  const [seat, last] = [state.seats[number], state.last_round?.seats[number]];
  const past = last && last.player === seat?.player ? last : null;
  const staked = seat?.hands.length ? seat.hands.reduce((sum, hand) => sum + hand.bet, 0) : (seat?.bet ?? 0);
  return {
    hands: (past ?? seat)?.hands ?? [],
    isPast: Boolean(past),
    staked,
    insured: Boolean((staked ? seat : past)?.insurance),
    net: seat?.net ?? (staked ? null : (past?.net ?? null)),
  };
}

/** @param {Session} session @returns {(state: TableView) => void} what draws the felt */
export function setUpFelt(session) {
  const dealerHand = withRoomMeasured(byId("dealer-hand"), "hands").appendChild(makeHand());
  setUpFeltScrolling();
  setUpSideBets(session);
  return (state) => {
    drawDealerHand(dealerHand, dealerOnFelt(state));
    setText(byId("shoe-count"), `${state.shoe.remaining} cards`);
    drawLines(byId("felt-rules"), rulesInWords(state).slice(0, 3));
    byId("seats").classList.toggle("with-mine", Boolean(session.seat));
    document.body.classList.toggle("in-round", Boolean(session.seat?.hands.length));
    document.body.classList.toggle("seated-on-right", session.seatNumber > state.seats.length / 2);
    drawList(byId("seats"), state.seats, makeSeat, (node, _, number) => drawSeat(node, number, session));
    const turn = session.seat?.turn;
    if (turn && turn.id !== session.onScreen.turn) requestAnimationFrame(bringTurnIntoSight);
  };
}

function makeSeat() {
  return make(
    "section",
    "seat",
    make("div", "who", makeName(), make("span", "chance"), make("span", "stack"), make("span", "clock")),
    make("div", "stake", make("span", "chip"), make("span", "amount"), make("span", "insured", "insured")),
    withRoomMeasured(make("div", "hands"), "hands"),
    make("span", "note"),
    make("span", "vacancy", "Open seat"),
  );
}

/** @param {HTMLElement} node @param {number} number @param {Session} session */
function drawSeat(node, number, { state, seatNumber, names }) {
  const [seat, stake, mine] = [state.seats[number], stakeOnFelt(state, number), number === seatNumber];
  const { hands } = stake;
  node.setAttribute("aria-label", `Seat ${number + 1}`);
  node.classList.toggle("mine", mine);
  node.classList.toggle("empty", !seat);
  node.classList.toggle("on-turn", Boolean(seat?.turn));
  node.classList.toggle("away", Boolean(seat?.away));
  node.classList.toggle("past", stake.isPast);
  within(node, ".hands").dataset.count = String(hands.length);
  drawList(within(node, ".hands"), hands, makeHand, (hand, shown, place) => drawHand(hand, shown, seat?.turn?.hand === place));
  node.classList.toggle("is-host", seat?.player === state.host);
  drawName(node, seat, names);
  setText(within(node, ".stack"), seat ? standing(seat) : "");
  setText(within(node, ".note"), seat && !hands.length ? noteFor(seat, state, mine) : "");
  drawStake(within(node, ".stake"), stake);
}

/** @param {SeatView} seat */
function standing(seat) {
  return seat.leaving ? "leaving" : seat.away ? "away" : dollars(seat.stack);
}

/** @param {SeatView} seat @param {TableView} state @param {boolean} mine */
function noteFor(seat, state, mine) {
  if (seat.away) return "";
  if (state.contest && !seat.bet && seat.stack < state.rules.min_bet) return "Out";
  if (state.phase !== "betting") return "In from the next deal";
  return seat.bet || seat.sealed || seat.bot ? "Ready" : seat.stack < state.rules.min_bet ? "Out of chips" : mine ? "Tap chips to bet" : "Betting…";
}

/** @param {HTMLElement} node @param {ReturnType<typeof stakeOnFelt>} stake */
function drawStake(node, { staked, insured, net }) {
  within(node, ".insured").hidden = !insured;
  const chip = within(node, ".chip");
  chip.hidden = !staked || net !== null;
  chip.dataset.dollars = String(topChip(staked));
  const amount = within(node, ".amount");
  amount.className = `amount ${toneOf(net)}`;
  setText(amount, net !== null ? signedDollars(net) : staked ? dollars(staked) : "");
}
