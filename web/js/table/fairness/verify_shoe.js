// Whether a retired shoe is what was committed to, and what this browser saw.

import { boxOf, dealAgain } from "./dealing.js";
import { endOf } from "./record_seen.js";
import { hashOf } from "./sha256.js";
import { cardsOf, shuffled, streamOf, without } from "./shuffle.js";

/** @import {PlayedRound, Proof} from "../../shared/protocol.js" */
/** @import {Fault, SeenRound, ShoeEntry} from "./shoe_log.js" */

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {unknown} digits */
const isHex = (digits) => typeof digits === "string" && /^[0-9a-f]{64}$/.test(digits);

/** @param {Fault["key"] extends `fairness.fault_${infer Kind}` ? Kind : never} kind @param {Fault["params"]} params @returns {Fault} */
export const faultOf = (kind, params = {}) => ({ key: `fairness.fault_${kind}`, params });

/** What is wrong, or nothing. @param {Proof} proof @param {ShoeEntry} entry @returns {Fault | ""} */
export function faultIn(proof, entry) {
  try {
    return faultInMakings(proof, entry) || faultInOrder(proof) || faultInSight(proof, entry);
  } catch {
    return faultOf("not_a_shoe");
  }
}

/** @param {Proof} proof @param {ShoeEntry} entry @returns {Fault | ""} */
function faultInMakings({ secret, commitment, parts }, entry) {
  if (commitment !== entry.commitment) return faultOf("commitment");
  if (!isHex(secret) || hashOf(secret) !== commitment) return faultOf("secret");
  const pledges = parts.map((part) => part.pledge);
  if (entry.pledges && !same(entry.pledges, pledges)) return faultOf("players");
  for (const { player, name, pledge, randomness } of parts) {
    const whose = { player: String(player), name: String(name) };
    if (randomness === null && entry.revealed.includes(pledge)) return faultOf("left_out", whose);
    if (randomness !== null && (!isHex(randomness) || hashOf(randomness) !== pledge)) return faultOf("pledge", whose);
  }
  return "";
}

/** @param {Proof} proof @returns {Fault | ""} */
function faultInOrder({ shoe: number, decks, secret, parts, order, rounds, first_round, last_round }) {
  if (!(decks >= 1 && decks <= 8)) return faultOf("decks");
  const randomness = parts.map((part) => part.randomness ?? "");
  const stream = streamOf(secret, randomness);
  let shoe = shuffled(cardsOf(decks), stream);
  if (!same(shoe, order)) return faultOf("order");
  if (!rounds.length) return faultOf("undealt");
  /** @type {string[]} */
  const discards = [];
  for (const [place, played] of rounds.entries()) {
    const where = { round: String(played.round) };
    if (played.round !== first_round + place || played.shoe !== number) return faultOf("skip", where);
    if (played.cards.length > shoe.length && played === rounds.at(-1)) shoe = [...shoe, ...shuffled(discards, stream)];
    if (!same(played.cards, shoe.splice(0, played.cards.length))) return faultOf("not_from_top", where);
    if (played.rules.decks !== decks || !hasHandsAsDue(played)) return faultOf("hands", where);
    discards.push(...played.cards);
  }
  return last_round === first_round + rounds.length - 1 ? "" : faultOf("skip", { round: String(last_round) });
}

/** Whether every card is in the hand that it was due to, and in its place there. @param {PlayedRound} played */
function hasHandsAsDue(played) {
  const [due, { dealer, seats }] = [dealAgain(played), played.result];
  const cardsOfSeat = (/** @type {{seat: number, hands: {cards: string[]}[]}} */ { seat, hands }) => [
    seat,
    hands.map((hand) => hand.cards),
  ];
  return due !== null && same(due.dealer, dealer.cards) && same(due.seats.map(cardsOfSeat), seats.map(cardsOfSeat));
}

/** @param {Proof} proof @param {ShoeEntry} entry @returns {Fault | ""} */
function faultInSight({ decks, rounds }, entry) {
  for (const [number, seen] of Object.entries(entry.rounds)) {
    const played = rounds.find(({ round }) => round === Number(number));
    if (!played) return faultOf("round_missing", { round: number });
    if (seen.decks !== decks || !agrees(played, seen)) return faultOf("not_as_seen", { round: number });
  }
  return "";
}

/** Whether `some` all come in `cards`, in that order. @param {string[]} some @param {string[]} cards */
const comeInOrder = (some, cards) =>
  cards.reduce((found, card) => found + Number(card === some[found]), 0) === some.length;

/** The cards that a party's seats share. The dealer has the one after each box's first, any hole card and the last ones. @param {PlayedRound} played */
function sharedCards({ cards, rules, seats, result }) {
  const boxes = new Set(seats.map((seat) => boxOf(seat, rules))).size;
  const firstOfOwnTurn = cards.length - (result.dealer.cards.length - 1 - Number(rules.hole_card));
  return cards
    .slice(0, firstOfOwnTurn)
    .filter((_, place) => place !== boxes && !(place === 2 * boxes + 1 && rules.hole_card));
}

/**
 * Whether a seat was seen as the record has it. A large party's record is an excerpt, with one seat for each way that a
 * box was played. A seat that it leaves out must have had the hands of one of those, though with another stake.
 * @param {PlayedRound} played @param {SeenRound} seen @param {string} number
 */
function seatAgrees({ seats, result, alike }, { held, nets, ends = {}, boxes = {} }, number) {
  const recorded = result.seats.filter(({ seat }) => seat === Number(number));
  return (recorded.length || !alike ? recorded : result.seats).some(
    ({ seat, hands, net }) =>
      !without(
        held[number] ?? [],
        hands.flatMap(({ cards }) => cards),
      ).length &&
      (!(number in ends) || ends[number] === endOf(hands)) &&
      (!(number in boxes) || boxes[number] === seats.find((each) => each.seat === seat)?.box) &&
      (!(number in nets) || !recorded.length || nets[number] === net),
  );
}

/** @param {PlayedRound} played @param {SeenRound} seen */
function agrees(played, seen) {
  const { beats, rules = {} } = seen;
  const { dealer = [], ...seats } = seen.held;
  const recordedRules = { boxes: 1, ...played.rules };
  if ((played.rules.turn_order === "party") !== Boolean(beats)) return false;
  if (beats && !comeInOrder(Object.values(beats).flat(), sharedCards(played))) return false;
  if (beats && !comeInOrder(dealer, played.result.dealer.cards)) return false;
  return (
    Object.entries(seen.drawn).every(([place, card]) => played.cards[Number(place)] === card) &&
    !without(dealer, played.result.dealer.cards).length &&
    Object.keys({ ...seats, ...seen.nets }).every((number) => seatAgrees(played, seen, number)) &&
    same({ ...recordedRules, ...rules }, recordedRules)
  );
}
