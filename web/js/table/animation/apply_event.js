// What one event does to the picture. Whatever it leaves out, the state after the last event puts right.

import { sumOf } from "../derived/stakes.js";
import { crowdAtEvent, crowdAtLanding } from "./crowd_steps.js";

/** @import {CardEvent, DealerCardEvent, HandView, MoveEvent, PlayEvent, RevealEvent, SeatView, TableView} from "../../shared/protocol.js" */

/** A card that flies or turns over. @typedef {CardEvent | DealerCardEvent | RevealEvent} CardMove */

/** @param {PlayEvent} event @returns {event is CardMove} */
export const isCard = (event) => event.type === "card" || event.type === "dealer_card" || event.type === "reveal";

/** At a large party, no seat that is shown may have a bet, and then the dealer has the first card. @param {PlayEvent | null} event @param {TableView} shown */
export const startsADeal = (event, { phase }) =>
  phase === "betting" && (event?.type === "card" || event?.type === "dealer_card");

/** @param {number} bet @param {string[]} cards @returns {HandView} */
const newHand = (bet, cards = []) => ({
  cards,
  bet,
  total: 0,
  soft: false,
  blackjack: false,
  surrendered: false,
  outcome: null,
  net: null,
});

/** A view is plain JSON, and older TVs have no `structuredClone`. @template Part @param {Part} part @returns {Part} */
const copyOf = (part) => JSON.parse(JSON.stringify(part ?? null));

/** A card only sets off, and counts for nothing yet. States share their parts, so this copies what it changes. @param {TableView} before @param {PlayEvent} event @param {TableView} after */
export function applyEvent(before, event, after) {
  const shown = { ...before, seats: [...before.seats], dealer: copyOf(before.dealer) };
  if (shown.crowd) shown.crowd = crowdAtEvent(shown, event, after);
  if (startsADeal(event, shown)) startDealing(shown);
  const seat = "seat" in event ? (shown.seats[event.seat] = copyOf(shown.seats[event.seat])) : null;
  switch (event.type) {
    case "leave":
      shown.seats[event.seat] = null;
      break;
    case "bet":
      if (seat)
        Object.assign(seat, {
          stack: seat.stack + seat.bet + sumOf(seat.side) - event.amount - sumOf(event.side),
          bet: event.amount,
          side: event.side ?? {},
          box: event.box,
          away: false,
          sealed: false,
        });
      break;
    case "sealed":
      if (seat) Object.assign(seat, { sealed: true, turn: null });
      break;
    case "forfeit":
      if (seat) seat.stack -= event.amount;
      break;
    case "top_up":
      if (seat) seat.stack += event.amount;
      break;
    case "beat":
      // Filled by its moves, since the state may be several beats further on.
      shown.last_beat = { number: event.beat, moves: {} };
      break;
    case "move":
      if (seat) applyMove(seat, event);
      if (shown.last_beat) {
        const { number, moves } = shown.last_beat;
        shown.last_beat = { number, moves: { ...moves, [event.move]: [...(moves[event.move] ?? []), event.seat] } };
      }
      break;
    case "votes":
      shown.audience &&= { ...shown.audience, last: event };
      break;
    case "side_win":
      if (seat) seat.side_wins = { ...seat.side_wins, [event.bet]: { hit: event.hit, amount: event.amount } };
      break;
    case "card":
      if (seat) (seat.hands[event.hand] ??= newHand(seat.bet)).cards.push(event.card);
      countCard(shown);
      break;
    case "dealer_card":
      shown.dealer.cards.push(event.card);
      countCard(shown);
      break;
    case "reveal":
      shown.dealer.cards[1] = event.card;
      break;
    case "shuffle":
      shown.shoe = { remaining: after.rules.decks * 52 };
      break;
  }
  return shown;
}

/** What a card makes of its hand, once it lies there. @param {TableView} before @param {CardMove} card @param {TableView} after @returns {TableView} */
export function applyLanding(before, card, after) {
  if (card.type !== "card") return { ...before, dealer: { ...before.dealer, total: card.total } };
  const seat = copyOf(before.seats[card.seat]);
  if (!seat) return before;
  const [hand, last] = [seat.hands[card.hand], after.seats[card.seat]?.hands[card.hand]];
  // The page scores nothing itself, so the rest is known only of a hand that gets no more cards.
  const { soft = false, blackjack = false } = String(last?.cards) === String(hand.cards) && last ? last : {};
  Object.assign(hand, { total: card.total, soft, blackjack });
  const seats = before.seats.map((each, number) => (number === card.seat ? seat : each));
  return { ...before, seats, crowd: crowdAtLanding(before, card, after) };
}

/** @param {TableView} shown */
function startDealing(shown) {
  Object.assign(shown, { phase: "playing", last_round: null, deadline: null });
  shown.seats = shown.seats.map((seat) => (seat?.bet ? { ...seat, hands: [newHand(seat.bet)] } : seat));
}

/** @param {TableView} shown */
function countCard(shown) {
  shown.shoe = { remaining: Math.max(0, shown.shoe.remaining - 1) };
  if (!shown.seats.some((seat) => seat?.turn)) shown.deadline = null;
}

/** @param {SeatView} seat @param {MoveEvent} event */
function applyMove(seat, { move, hand: place }) {
  const hand = seat.hands[place];
  Object.assign(seat, { turn: null, sealed: false });
  if (!hand) return;
  if (move === "double" || move === "split") seat.stack -= seat.bet;
  if (move === "double") hand.bet += seat.bet;
  if (move === "split") seat.hands.splice(place, 1, ...hand.cards.map((card) => newHand(seat.bet, [card])));
  if (move === "surrender") hand.surrendered = true;
}
