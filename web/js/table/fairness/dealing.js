// Dealing a recorded round again, to find the hand that each card was due to. It follows docs/rules.md, and pays nobody.

import { sumOf } from "../derived/stakes.js";

/** @import {PlayedMove, PlayedRound, PlayedSeat, RecordedRules} from "../../shared/protocol.js" */

/** @typedef {{cards: string[], finished?: boolean, surrendered?: boolean}} DealtHand */
/** Seats of one `box` get the same cards. `chips` is what is left to double or split with. @typedef {{seat: number, box: number, bet: number, chips: number, hands: DealtHand[]}} DealtSeat */
/** Each hand that it gives must get a card before the next is asked for. @typedef {Generator<DealtHand, void>} CardsWanted */

const CARDS_IN_A_DECK = 52;
/** By the rule `double`, unless that is `any`. @type {Record<string, number[]>} */
const DOUBLED_TOTALS = { "9-11": [9, 10, 11], "10-11": [10, 11], none: [] };

class OutOfCards extends Error {}
class ImpossibleMoves extends Error {}

/** @param {string} card */
const pointsOf = (card) => "A23456789".indexOf(card[0]) + 1 || 10;

/** @param {string[]} cards */
function score(cards) {
  const hard = cards.reduce((sum, card) => sum + pointsOf(card), 0);
  const soft = hard <= 11 && cards.some((card) => pointsOf(card) === 1);
  return { total: soft ? hard + 10 : hard, soft };
}

/** @param {string[]} cards */
const isTwoCard21 = (cards) => cards.length === 2 && score(cards).total === 21;

/** @param {DealtSeat} seat */
const openHandOf = ({ hands }) => hands.find((hand) => !hand.finished);

/** Whether the dealer has to draw to decide it. @param {DealtSeat} seat @param {DealtHand} hand */
const isLive = ({ hands }, { cards, surrendered }) =>
  !surrendered && score(cards).total <= 21 && !(hands.length === 1 && isTwoCard21(cards));

/** @param {PlayedMove["move"]} move @param {DealtSeat} seat @param {DealtHand} hand @param {RecordedRules} rules */
function isAllowed(move, { hands, chips, bet }, { cards }, rules) {
  const [isSplit, [first, second]] = [hands.length > 1, cards.map(pointsOf)];
  const isSplitAce = isSplit && first === 1;
  const mayDraw = rules.hit_split_aces || !isSplitAce;
  const mayStakeMore = cards.length === 2 && chips >= bet;
  if (move === "hit") return mayDraw;
  if (move === "double")
    return (
      mayDraw &&
      mayStakeMore &&
      (rules.double_after_split || !isSplit) &&
      (DOUBLED_TOTALS[rules.double]?.includes(score(cards).total) ?? true)
    );
  if (move === "split")
    return mayStakeMore && first === second && hands.length < rules.max_hands && (rules.resplit_aces || !isSplitAce);
  return move === "stand" || (move === "surrender" && rules.surrender && cards.length === 2 && !isSplit);
}

/** Finish the hands that have nothing to decide, up to the first that has. @param {DealtSeat} seat @param {RecordedRules} rules @returns {CardsWanted} */
function* reachNextDecision(seat, rules) {
  for (let hand; (hand = openHandOf(seat)); hand.finished = true) {
    if (hand.cards.length === 1) yield hand;
    const playsOn = isLive(seat, hand) && (rules.hit_on_21 || score(hand.cards).total < 21);
    if (playsOn && (isAllowed("hit", seat, hand, rules) || isAllowed("split", seat, hand, rules))) return;
  }
}

/** @param {DealtSeat} seat @param {PlayedMove["move"]} move @param {RecordedRules} rules @returns {CardsWanted} */
function* makeMove(seat, move, rules) {
  const hand = /** @type {DealtHand} */ (openHandOf(seat));
  if (!isAllowed(move, seat, hand, rules)) throw new ImpossibleMoves();
  hand.finished = move !== "hit" && move !== "split";
  hand.surrendered = move === "surrender";
  if (move === "double" || move === "split") seat.chips -= seat.bet;
  if (move === "split") seat.hands.splice(seat.hands.indexOf(hand) + 1, 0, { cards: hand.cards.splice(1) });
  if (move === "hit" || move === "double") yield hand;
  yield* reachNextDecision(seat, rules);
}

/** The moves that are made together next, which it takes off `moves`. @param {PlayedMove[]} moves @param {DealtSeat[]} deciding @param {RecordedRules} rules */
function nextMoves(moves, deciding, rules) {
  const mover = deciding.filter(({ seat }) => seat === moves[0]?.seat);
  const onTurn =
    rules.turn_order === "party" ? deciding : rules.turn_order === "together" ? mover : deciding.slice(0, 1);
  const made = moves.splice(0, onTurn.length);
  if (!made.length) throw new ImpossibleMoves();
  return onTurn.map((seat) => {
    const own = made.find((move) => move.seat === seat.seat);
    if (!own) throw new ImpossibleMoves();
    return { box: seat.box, wanted: makeMove(seat, own.move, rules) };
  });
}

/** In the order of dealing. @template {{box: number}} Each @param {Each[]} all */
const byBox = (all) =>
  [...new Set(all.map(({ box }) => box))]
    .sort((one, other) => one - other)
    .map((number) => all.filter(({ box }) => box === number));

/** @param {{dealer: string[], seats: DealtSeat[]}} table which it deals to @param {PlayedMove[]} moves @param {RecordedRules} rules @param {() => string} draw */
function deal({ dealer, seats }, moves, rules, draw) {
  const dealTo = (/** @type {DealtHand[]} */ hands, card = draw()) => hands.forEach((hand) => hand.cards.push(card));
  const groups = byBox(seats).map((box) => box.map(({ hands }) => hands[0]));
  for (const group of groups) dealTo(group);
  dealer.push(draw());
  for (const group of groups) dealTo(group);
  if (rules.hole_card) dealer.push(draw());
  if (isTwoCard21(dealer)) return;

  for (const seat of seats) reachNextDecision(seat, rules).next();
  for (let deciding; (deciding = seats.filter(openHandOf)).length;) {
    // The first card goes to each seat of a box that wants one, and the second to each that wants more.
    for (const box of byBox(nextMoves(moves, deciding, rules)))
      for (let takers; (takers = box.flatMap(({ wanted }) => wanted.next().value ?? [])).length;) dealTo(takers);
  }

  if (!rules.hole_card) dealer.push(draw());
  const mustHit = ({ total, soft } = score(dealer)) => total < 17 || (total === 17 && soft && rules.hit_soft_17);
  if (seats.some((seat) => seat.hands.some((hand) => isLive(seat, hand)))) while (mustHit()) dealer.push(draw());
}

/** Outside a party, each seat is a box of its own. @param {PlayedSeat} recorded @param {RecordedRules} rules */
export const boxOf = ({ seat, box }, { turn_order, boxes = 1 }) =>
  turn_order === "party" ? (box ?? seat % boxes) : seat;

/** @param {PlayedSeat} recorded @param {PlayedMove[]} moves @param {RecordedRules} rules @returns {DealtSeat} */
function beforeTheDeal(recorded, moves, rules) {
  const { seat, stack, bet, side } = recorded;
  const insurance = moves.some((made) => made.seat === seat && made.move === "insure") ? bet / 2 : 0;
  return {
    seat,
    box: boxOf(recorded, rules),
    bet,
    chips: stack - bet - insurance - sumOf(side),
    hands: [{ cards: [] }],
  };
}

/** The hands that a record's cards and moves come to, or null if they are not one whole round. @param {PlayedRound} played */
export function dealAgain({ rules, seats, cards, moves }) {
  const boxes = Array.from({ length: rules.boxes ?? 1 }, (_, box) => box);
  if (seats.some(({ box }) => !boxes.includes(box ?? 0))) return null;
  const table = {
    dealer: [],
    seats: seats.map((seat) => beforeTheDeal(seat, moves, rules)).sort((one, other) => one.seat - other.seat),
  };
  const [cardsLeft, movesLeft] = [[...cards], moves.filter(({ move }) => move !== "insure" && move !== "decline")];
  try {
    deal(table, movesLeft, rules, () => {
      if (!cardsLeft.length) throw new OutOfCards();
      return /** @type {string} */ (cardsLeft.shift());
    });
  } catch (error) {
    if (!(error instanceof OutOfCards || error instanceof ImpossibleMoves)) throw error;
    // A round that has drawn the whole shoe and needs more is void.
    if (error instanceof ImpossibleMoves || cards.length < CARDS_IN_A_DECK * rules.decks) return null;
  }
  return cardsLeft.length || movesLeft.length ? null : table;
}
