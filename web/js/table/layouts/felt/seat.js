// Drawing one of the seven seats.

import { handsAsTold, tookEvenMoney } from "../../../shared/cards/even_money.js";
import { drawList, make, setAttribute, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { dollars, say, signedDollars } from "../../../shared/wording/words.js";
import { pastStakeAt, stakedBy } from "../../derived/stakes.js";
import { withRoomMeasured } from "../../felt/card_room.js";
import { drawHand, makeHand } from "../../felt/hand.js";
import { drawCircle, makeCircle } from "./betting_circle.js";

/** @import {ToldHand} from "../../../shared/cards/even_money.js" */
/** @import {SeatView, TableView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** @typedef {{hands: ToldHand[], isPast: boolean, staked: number, cover: "insured" | "even_money" | null, net: number | null}} Stake */

const NO_STAKE = { hands: [], isPast: false, staked: 0, cover: null, net: null };
const LONG_HAND = 5;
const HOST_MARK_LETTERS = 2;

/** A seat's hands and what rides on them or, until it bets again, what they came to. @param {TableView} state @param {number} number @returns {Stake} */
export function stakeOnFelt(state, number) {
  const [seat, past] = [state.seats[number], pastStakeAt(state, number)];
  if (!seat) return NO_STAKE;
  const cover = !seat.insurance ? null : tookEvenMoney(state, seat) ? "even_money" : "insured";
  const shown = past ?? seat;
  return { hands: handsAsTold(state, shown), isPast: Boolean(past), staked: stakedBy(seat), cover, net: shown.net };
}

export function makeSeat() {
  return make(
    "section",
    "seat",
    make("div", "who", makeName(), make("span", "chance"), make("span", "stack"), make("span", "clock")),
    makeCircle(),
    make("div", "stake", make("span", "amount"), make("span", "insured")),
    make("p", "last-result", make("span", "", say("felt.last_round")), " ", make("b")),
    withRoomMeasured(make("div", "hands"), "hands"),
    make("span", "note"),
    make("span", "vacancy", say("felt.open_seat")),
  );
}

/** @param {HTMLElement} node @param {number} number @param {Stake} onTable @param {Session} session */
export function drawSeat(node, number, onTable, { state, seatNumber, names, panel, bet, format }) {
  const [seat, mine] = [state.seats[number], number === seatNumber];
  // Chips go into one's own circle as they are tapped, and take the place of the last round.
  const drafted = mine && panel === "betting" && !onTable.staked ? Math.min(bet.cents, state.rules.max_bet) : 0;
  const stake = drafted > 0 ? { ...NO_STAKE, staked: drafted } : onTable;
  const { hands } = stake;
  setAttribute(node, "aria-label", say("felt.seat", { number: number + 1 }));
  node.classList.toggle("mine", mine);
  node.classList.toggle("empty", !seat);
  node.classList.toggle("on-turn", Boolean(seat?.turn));
  node.classList.toggle("away", Boolean(seat?.away));
  node.classList.toggle("past", stake.isPast);
  node.classList.toggle("drafting", drafted > 0);
  node.classList.toggle("undealt", !hands.length);
  node.classList.toggle("split", hands.length > 1);
  node.classList.toggle("long-hand", Math.max(...hands.map(({ cards }) => cards.length)) >= LONG_HAND);
  node.classList.toggle("is-host", seat?.player === state.host);
  within(node, ".hands").dataset.count = String(hands.length);
  drawList(within(node, ".hands"), hands, makeHand, (hand, shown, place) => {
    drawHand(hand, shown, seat?.turn?.hand === place);
    hand.style.setProperty("--cards", String(shown.cards.length));
  });
  drawName(node, seat, names);
  const label = seat ? names.nameOf(seat) + names.tagOf(seat) : "";
  const letters = label.length + (seat?.player === state.host ? HOST_MARK_LETTERS : 0);
  node.style.setProperty("--name-letters", String(letters || 1));
  setText(within(node, ".stack"), seat ? standing(seat) : "");
  setText(within(node, ".note"), seat && !hands.length && !drafted ? noteFor(seat, state, mine) : "");
  drawStake(node, stake);
}

/** @param {SeatView} seat */
function standing(seat) {
  return seat.leaving ? say("felt.leaving") : seat.away ? say("felt.away") : dollars(seat.stack);
}

/** @param {SeatView} seat @param {TableView} state @param {boolean} mine */
function noteFor(seat, state, mine) {
  if (seat.away) return "";
  if (state.phase !== "betting") return say("felt.in_next_deal");
  if (seat.bet || seat.sealed || (seat.bot && !(seat.audience && state.audience?.vote))) return say("felt.ready");
  return say(seat.stack < state.rules.min_bet ? "felt.out_of_chips" : mine ? "felt.tap_chips" : "felt.betting");
}

/** The circle and its amount are this round's alone. @param {HTMLElement} node @param {Stake} stake */
function drawStake(node, { staked, cover, net, isPast }) {
  const [amount, last] = [within(node, ".amount"), within(node, ".last-result")];
  const settled = isPast ? null : net;
  drawCircle(within(node, ".circle"), staked, settled);
  within(node, ".insured").hidden = !cover;
  setText(within(node, ".insured"), cover ? say(`felt.${cover}`) : "");
  amount.className = `amount ${toneOf(settled)}`;
  setText(amount, settled !== null ? signedDollars(settled) : staked ? dollars(staked) : "");
  last.hidden = !isPast;
  within(last, "b").className = toneOf(net);
  setText(within(last, "b"), isPast && net !== null ? signedDollars(net) : "");
}
