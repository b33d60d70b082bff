// Whether a retired shoe is what was committed to, and what this browser saw.

import { hashOf } from "./sha256.js";
import { cardsOf, shuffled, streamOf, without } from "./shuffle.js";

/** @import {PlayedRound, Proof} from "../../shared/protocol.js" */
/** @import {Fault, ShoeEntry, SeenRound} from "./shoe_log.js" */

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {unknown} digits */
const isHex = (digits) => typeof digits === "string" && /^[0-9a-f]{64}$/.test(digits);

/** What is wrong, or nothing. @param {Proof} proof @param {ShoeEntry} entry @returns {Fault | ""} */
export function faultIn(proof, entry) {
  try {
    return faultInMakings(proof, entry) || faultInOrder(proof) || faultInSight(proof, entry);
  } catch {
    return { key: "fairness.fault_not_a_shoe", params: {} };
  }
}

/** @param {Proof} proof @param {ShoeEntry} entry @returns {Fault | ""} */
function faultInMakings({ secret, commitment, parts }, entry) {
  if (commitment !== entry.commitment) return { key: "fairness.fault_commitment", params: {} };
  if (!isHex(secret) || hashOf(secret) !== commitment) return { key: "fairness.fault_secret", params: {} };
  if (entry.pledges && !same(entry.pledges, parts.map((part) => part.pledge))) return { key: "fairness.fault_players", params: {} };
  for (const { player, name, pledge, randomness } of parts) {
    if (randomness === null && entry.revealed.includes(pledge)) return { key: "fairness.fault_left_out", params: { player: String(player), name: String(name) } };
    if (randomness !== null && (!isHex(randomness) || hashOf(randomness) !== pledge)) return { key: "fairness.fault_pledge", params: { player: String(player), name: String(name) } };
  }
  return "";
}

/** @param {Proof} proof @returns {Fault | ""} */
function faultInOrder({ decks, secret, parts, order, rounds }) {
  if (!(decks >= 1 && decks <= 8)) return { key: "fairness.fault_decks", params: {} };
  const stream = streamOf(secret, parts.map((part) => part.randomness ?? ""));
  let shoe = shuffled(cardsOf(decks), stream);
  if (!same(shoe, order)) return { key: "fairness.fault_order", params: {} };
  if (!rounds.length) return { key: "fairness.fault_undealt", params: {} };
  /** @type {string[]} */
  const discards = [];
  for (const [place, played] of rounds.entries()) {
    if (played.round !== rounds[0].round + place) return { key: "fairness.fault_skip", params: { round: String(played.round) } };
    if (played.cards.length > shoe.length && played === rounds.at(-1)) shoe = [...shoe, ...shuffled(discards, stream)];
    if (!same(played.cards, shoe.splice(0, played.cards.length))) return { key: "fairness.fault_not_from_top", params: { round: String(played.round) } };
    if (!(isParty(played) ? areSharedHands(played) : same(Object.values(heldIn(played)).flat().sort(), [...played.cards].sort()))) return { key: "fairness.fault_hands", params: { round: String(played.round) } };
    discards.push(...played.cards);
  }
  return "";
}

/** @param {Proof} proof @param {ShoeEntry} entry @returns {Fault | ""} */
function faultInSight({ decks, rounds }, entry) {
  for (const [number, seen] of Object.entries(entry.rounds)) {
    const played = rounds.find(({ round }) => round === Number(number));
    if (!played) return { key: "fairness.fault_round_missing", params: { round: number } };
    if (seen.decks !== decks || !agrees(played, seen)) return { key: "fairness.fault_not_as_seen", params: { round: number } };
  }
  return "";
}

/** @param {PlayedRound} played @returns {Record<string, string[]>} */
function heldIn({ result }) {
  const seats = result.seats.map(({ seat, hands }) => [seat, hands.flatMap((hand) => hand.cards)]);
  return { dealer: result.dealer.cards, ...Object.fromEntries(seats) };
}

/** @param {PlayedRound} played */
const isParty = (played) => played.rules.turn_order === "party";

/** Whether `some` all come in `cards`, in that order. @param {string[]} some @param {string[]} cards */
const comeInOrder = (some, cards) => cards.reduce((found, card) => found + Number(card === some[found]), 0) === some.length;

/** A party's cards as they were dealt: the dealer has the second, any hole card and the last ones. @param {PlayedRound} played */
function sharedOut({ cards, rules, result }) {
  const firstOfOwnTurn = cards.length - (result.dealer.cards.length - 1 - Number(rules.hole_card));
  const isDealers = (/** @type {number} */ place) => place === 1 || (place === 3 && rules.hole_card) || place >= firstOfOwnTurn;
  return { dealer: cards.filter((_, place) => isDealers(place)), shared: cards.filter((_, place) => !isDealers(place)) };
}

/** @param {PlayedRound} played */
function areSharedHands(played) {
  const { dealer, shared } = sharedOut(played);
  const { seats } = played.result;
  const held = seats.map(({ hands }) => hands.flatMap((hand) => hand.cards));
  // A hand that was never split took the first card of each beat until it stopped, so each is the start of the longest.
  const unsplit = held.filter((_, place) => seats[place].hands.length === 1).sort((one, other) => other.length - one.length);
  const [longest = []] = unsplit;
  return (
    same(dealer, played.result.dealer.cards) &&
    held.every((cards) => cards[0] === shared[0] && !without(shared.slice(0, 2), cards).length && !without(cards, shared).length) &&
    unsplit.every((cards) => same(cards, longest.slice(0, cards.length))) &&
    comeInOrder(longest, shared) &&
    (unsplit.length === held.length ? same(longest, shared) : !without(shared, held.flat()).length)
  );
}

/** @param {PlayedRound} played @param {SeenRound} seen */
function agrees(played, seen) {
  const held = heldIn(played);
  const { beats } = seen;
  if (isParty(played) !== Boolean(beats)) return false;
  if (beats && !(comeInOrder(Object.values(beats).flat(), sharedOut(played).shared) && comeInOrder(seen.held.dealer, held.dealer))) return false;
  return (
    Object.entries(seen.drawn).every(([place, card]) => played.cards[Number(place)] === card) &&
    Object.entries(seen.held).every(([holder, cards]) => !without(cards, held[holder] ?? []).length) &&
    Object.entries(seen.nets).every(([number, net]) => played.result.seats.find(({ seat }) => seat === Number(number))?.net === net)
  );
}
