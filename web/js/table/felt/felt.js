// Drawing the felt: the dealer, the shoe and the seven seats.

import { dollars, signedDollars, toneOf } from "../../shared/amounts.js";
import { byId, drawLines, drawList, make, setText, within } from "../../shared/dom.js";
import { toMove } from "../animation/flying_pieces.js";
import { drawName, makeName } from "../state/names.js";
import { topChip } from "./chips.js";
import { drawDealerHand, drawHand, makeHand } from "./hand.js";

/** @import {Play, Seat, State} from "../../shared/types.js" */

const dealerHand = byId("dealer-hand").appendChild(makeHand());

/** @param {State} state @param {number} mine the viewer's seat, or -1 */
export function drawFelt(state, mine) {
  drawDealerHand(dealerHand, state.last_round?.dealer ?? state.dealer);
  setText(byId("shoe-count"), `${state.shoe.remaining} cards`);
  drawLines(byId("felt-rules"), state.rules_in_words.slice(0, 3));
  byId("seats").classList.toggle("with-mine", mine >= 0);
  drawList(byId("seats"), state.seats, makeSeat, (node, seat, number) => {
    const past = state.last_round?.seats[number];
    node.classList.toggle("mine", number === mine);
    node.setAttribute("aria-label", `Seat ${number + 1}`);
    drawSeat(node, seat, past && past.player === seat?.player ? past : null, state);
  });
}

function makeSeat() {
  return make(
    "section",
    "seat",
    make("div", "who", makeName(), make("span", "stack"), make("span", "chance"), make("span", "clock")),
    make("div", "stake", make("span", "chip"), make("span", "amount"), make("span", "insured", "insured")),
    make("div", "hands"),
    make("span", "note"),
    make("span", "vacancy", "Open seat"),
  );
}

/** @param {HTMLElement} node @param {Seat | null} seat @param {Play | null} past @param {State} state */
function drawSeat(node, seat, past, state) {
  const hands = (past ?? seat)?.hands ?? [];
  node.classList.toggle("empty", !seat);
  node.classList.toggle("on-turn", Boolean(seat?.turn));
  node.classList.toggle("away", Boolean(seat?.away));
  node.classList.toggle("past", Boolean(past));
  within(node, ".hands").dataset.count = String(hands.length);
  drawList(within(node, ".hands"), hands, makeHand, (hand, shown, place) => drawHand(hand, shown, seat?.turn?.hand === place));
  node.classList.toggle("is-host", seat?.player === state.host);
  drawName(node, seat);
  setText(within(node, ".stack"), seat ? standing(seat) : "");
  setText(within(node, ".note"), seat && !hands.length ? noteFor(seat, state, node.matches(".mine")) : "");
  drawStake(within(node, ".stake"), seat, past);
}

/** @param {Seat} seat */
function standing(seat) {
  return seat.leaving ? "leaving" : seat.away ? "away" : dollars(seat.stack);
}

/** @param {Seat} seat @param {State} state @param {boolean} mine */
function noteFor(seat, state, mine) {
  if (seat.away) return "";
  if (state.phase !== "betting") return "In from the next deal";
  return seat.bet || seat.bot ? "Ready" : seat.stack < state.rules.min_bet ? "Out of chips" : mine ? "Tap chips to bet" : "Betting…";
}

/** What rides on the seat or, until it bets again, what it came to. @param {HTMLElement} node @param {Seat | null} seat @param {Play | null} past */
function drawStake(node, seat, past) {
  const staked = seat?.hands.length ? seat.hands.reduce((sum, hand) => sum + hand.bet, 0) : (seat?.bet ?? 0);
  const net = seat?.net ?? (staked ? null : (past?.net ?? null));
  within(node, ".insured").hidden = !(staked ? seat : past)?.insurance;
  const chip = within(node, ".chip");
  chip.hidden = !staked || net !== null;
  chip.dataset.dollars = String(topChip(staked));
  const amount = within(node, ".amount");
  if (net && !amount.matches(".gain, .loss")) toMove.paid.push({ stake: node, net });
  amount.className = `amount ${toneOf(net)}`;
  setText(amount, net !== null ? signedDollars(net) : staked ? dollars(staked) : "");
}
