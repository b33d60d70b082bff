// Noting down the commitments and the cards as the server tells of them. Once a shoe is dealt, what was noted first stands.

import { allowingForNewSecret } from "./replaced_secrets.js";
import { newEntry } from "./shoe_log.js";
import { without } from "./shuffle.js";

/** @import {PlayEvent, SeedView, TableView} from "../../shared/protocol.js" */
/** @import {ShoeNotes} from "./replaced_secrets.js" */
/** @import {SeenRound, ShoeLog} from "./shoe_log.js" */

/** The rules that decide who gets which card. */
const DEALING_RULES = /** @type {const} */ ([
  "turn_order",
  "boxes",
  "hole_card",
  "hit_soft_17",
  "hit_on_21",
  "max_hands",
  "hit_split_aces",
  "resplit_aces",
]);

/** A seat's settled hands, as a short text to keep and compare. @param {{cards: string[], outcome: string | null}[]} hands */
export const endOf = (hands) => hands.map(({ cards, outcome }) => `${cards.join("")} ${outcome}`).join();

/** Says whether it has caught the server out. @param {ShoeLog} log @param {TableView} state @param {PlayEvent[]} events those that led to it */
export function recordSeen(log, state, events) {
  // Most of a party's hundreds of diffs a round show no card, and the notes on its shoe are long.
  const isSameSeed = log.lastNextSeed === (log.lastNextSeed = state.next_seal);
  if (isSameSeed && events.length && events.every(({ type }) => type === "bet" || type === "sealed")) return false;
  if (state.round < log.lastRound) noteGoingBack(log, state.round);
  log.lastRound = state.round;
  noteCommitment(log, state.next_seal, state.round, { inUse: false, mayBeNew: true });
  const inSight = JSON.stringify([state.seal, state.round, heldAt(state), state.seats.map((seat) => seat?.net)]);
  if (log.lastInSight === (log.lastInSight = inSight) && !events.some((event) => "card" in event)) return false;
  // A deal never changes a commitment, but a snapshot may come after a change that this page missed.
  if (state.seal) noteCommitment(log, state.seal, state.round, { inUse: true, mayBeNew: !events.length });
  if (!state.dealer.cards.length) return false;
  // One diff may carry several commands, and so the end of the round before.
  const ofThisRound = events.slice(events.map(({ type }) => type).lastIndexOf("round") + 1);
  let caught = false;
  log.amend(state.next_seal.shoe - 1, ({ rounds, verdict }) => {
    const blank = { decks: state.rules.decks, drawn: {}, held: {}, nets: {} };
    if (!verdict) return noteCards((rounds[state.round] ??= blank), state, ofThisRound);
    caught = !verdict.fault && state.round > verdict.lastRound;
    if (caught) verdict.fault = { key: "fairness.fault_dealt_after", params: { round: String(state.round) } };
  });
  return caught;
}

/** @param {ShoeLog} log @param {number} round the table's */
function noteGoingBack(log, round) {
  for (const { shoe, entry } of log.shoes()) {
    if (!entry.verdict && Object.keys(entry.rounds).some((seen) => Number(seen) > round))
      log.amend(shoe, (notes) => Object.assign(notes, { wentBack: true }));
  }
}

/** @param {ShoeLog} log @param {SeedView} seed @param {number} round @param {{inUse: boolean, mayBeNew: boolean}} sight */
function noteCommitment(log, { shoe, commitment, fixed, parts }, round, { inUse, mayBeNew }) {
  /** @type {ShoeNotes} */
  let entry = log.read(shoe) ?? newEntry(round, commitment);
  if (mayBeNew) entry = allowingForNewSecret(entry, commitment);
  if (inUse) entry.inUse = true;
  if (fixed) entry.pledges ??= parts.map((part) => part.pledge);
  for (const { pledge, revealed } of parts)
    if (revealed && !entry.revealed.includes(pledge)) entry.revealed.push(pledge);
  log.write(shoe, entry);
}

/** @param {TableView} state @returns {Record<string, (string | null)[]>} */
function heldAt({ dealer, seats }) {
  const holders = seats.flatMap((seat, number) =>
    seat?.hands.length ? [[number, seat.hands.flatMap((hand) => hand.cards)]] : [],
  );
  return { dealer: dealer.cards, ...Object.fromEntries(holders) };
}

/** @param {SeenRound} seen @param {TableView} state @param {PlayEvent[]} events */
function noteCards(seen, state, events) {
  const held = heldAt(state);
  seen.rules ??= Object.fromEntries(DEALING_RULES.map((name) => [name, state.rules[name]]));
  state.seats.forEach((seat, number) => {
    if (!seat?.hands.length) return;
    if (seat.box !== undefined) (seen.boxes ??= {})[number] ??= seat.box;
    if (seat.net === null) return;
    seen.nets[number] ??= seat.net;
    (seen.ends ??= {})[number] ??= endOf(seat.hands);
  });
  for (const [holder, cards] of Object.entries(held)) {
    const before = (seen.held[holder] ??= []);
    const faceUp = cards.flatMap((card) => card ?? []);
    before.push(...without(faceUp, before));
  }
  if (state.rules.turn_order === "party") return noteSharedCards((seen.beats ??= {}), seen.boxes ?? {}, events);
  // Someone who left after the result took cards off the felt, by which places are counted.
  const settled = events.findIndex(({ type }) => type === "settle");
  if (settled >= 0 && events.slice(settled).some(({ type }) => type === "leave")) return;

  const draws = events.filter((event) => event.type === "card" || event.type === "dealer_card");
  const drawnBefore = Object.values(held).flat().length - draws.length;
  for (const [place, { card }] of draws.entries()) if (card) seen.drawn[drawnBefore + place] ??= card;
  // The hole card is the last of the deal.
  for (const event of events) if (event.type === "reveal") seen.drawn[2 * Object.keys(held).length - 1] ??= event.card;
}

/** A party's card is told once for each seat that gets it, in the order of the seats. @param {Record<string, string[]>} beats @param {Record<string, number>} boxes by seat @param {PlayEvent[]} events */
function noteSharedCards(beats, boxes, events) {
  /** The box of a seat that has already left is not known. @param {number} one @param {number} other */
  const areApart = (one, other) => one in boxes && other in boxes && boxes[one] !== boxes[other];
  /** @type {Record<string, string[]>} */
  const drawn = {};
  let beat = 0;
  events.forEach((event, place) => {
    if (event.type === "beat") beat = event.beat;
    if (event.type !== "card") return;
    const before = events[place - 1];
    if (
      before?.type !== "card" ||
      before.seat >= event.seat ||
      before.card !== event.card ||
      areApart(before.seat, event.seat)
    )
      (drawn[beat] ??= []).push(event.card);
  });
  for (const [number, cards] of Object.entries(drawn)) beats[number] ??= cards;
}
