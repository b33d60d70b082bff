// What one event does to the picture. Whatever it leaves out, the state after the last event puts right.

/** @import {HandView, MoveEvent, PlayEvent, SeatView, TableView} from "../../shared/protocol.js" */

/** @param {number} bet @param {string[]} cards @returns {HandView} */
const newHand = (bet, cards = []) => ({ cards, bet, total: 0, soft: false, blackjack: false, surrendered: false, outcome: null, net: null });

/** A view is plain JSON, and older TVs have no `structuredClone`. @template Part @param {Part} part @returns {Part} */
const copyOf = (part) => JSON.parse(JSON.stringify(part ?? null));

/** @param {{side?: Record<string, number>}} bets */
const onTheSide = ({ side = {} }) => Object.values(side).reduce((sum, amount) => sum + amount, 0);

/** States share their parts, so this copies what it changes. @param {TableView} before @param {PlayEvent} event @param {TableView} after */
export function applyEvent(before, event, after) {
  const shown = { ...before, seats: [...before.seats], dealer: copyOf(before.dealer) };
  if (event.type === "card" && shown.phase === "betting") startDealing(shown);
  const seat = "seat" in event ? (shown.seats[event.seat] = copyOf(shown.seats[event.seat])) : null;
  switch (event.type) {
    case "leave":
      shown.seats[event.seat] = null;
      break;
    case "bet":
      if (seat) Object.assign(seat, { stack: seat.stack + seat.bet + onTheSide(seat) - event.amount - onTheSide(event), bet: event.amount, side: event.side ?? {}, away: false, sealed: false });
      break;
    case "sealed":
      if (seat) Object.assign(seat, { sealed: true, turn: null });
      break;
    case "forfeit":
      if (seat) seat.stack -= event.amount;
      break;
    case "beat":
      shown.last_beat = after.last_beat;
      break;
    case "move":
      if (seat) applyMove(seat, event);
      break;
    case "card":
      if (seat) {
        const hand = (seat.hands[event.hand] ??= newHand(seat.bet));
        hand.cards.push(event.card);
        Object.assign(hand, { total: event.total, soft: false });
      }
      countCard(shown);
      break;
    case "dealer_card":
      shown.dealer.cards.push(event.card);
      shown.dealer.total = event.total;
      countCard(shown);
      break;
    case "reveal":
      shown.dealer.cards[1] = event.card;
      shown.dealer.total = event.total;
      break;
    case "shuffle":
      shown.shoe = { remaining: after.rules.decks * 52 };
      break;
  }
  return shown;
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
  if (move === "split") seat.hands.splice(place + 1, 0, newHand(seat.bet, hand.cards.splice(1)));
  if (move === "surrender") hand.surrendered = true;
}
