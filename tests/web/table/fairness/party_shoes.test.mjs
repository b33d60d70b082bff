import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPatch } from "../../../../web/js/table/connection/patch.js";
import { recordSeen } from "../../../../web/js/table/fairness/record_seen.js";
import { ShoeLog } from "../../../../web/js/table/fairness/shoe_log.js";
import { faultIn } from "../../../../web/js/table/fairness/verify_shoe.js";
import { fromPython } from "../../support.mjs";

const { parties } = fromPython();
const copyOf = (value) => JSON.parse(JSON.stringify(value));
const otherThan = (card) => card[0] + (card[1] === "S" ? "H" : "S");

/** A page's notes on the first shoe, when each diff carries so many commands. */
function notesOn(party, { commands = 1, hearsEvents = true, tamper = () => {}, show } = {}) {
  const [log, { first: state, steps }] = [new ShoeLog("TABLE"), copyOf(party)];
  recordSeen(log, state, []);
  for (let start = 0; start < steps.length; start += commands) {
    const batch = steps.slice(start, start + commands);
    for (const { patch } of batch) applyPatch(state, patch);
    const events = batch.flatMap((step) => step.events);
    tamper(events);
    const shown = show ? copyOf(state) : state;
    show?.(shown);
    recordSeen(log, shown, hearsEvents ? events : []);
  }
  return log.read(1);
}

test("an honest party shoe checks out, however its commands came in diffs or snapshots", () => {
  const rounds = parties.flatMap(({ proof }) => proof.rounds);
  assert.ok(rounds.filter(({ moves }) => moves.some(({ move }) => move === "split")).length > 2);
  assert.equal(parties[0].proof.parts.length, 30);
  for (const party of parties) {
    for (const way of [{ commands: 3 }, { commands: 7 }, { commands: 40 }, { commands: 5, hearsEvents: false }]) {
      assert.equal(faultIn(party.proof, notesOn(party, way)), "", JSON.stringify(way));
    }
  }
});

test("a large party's excerpts check out, and a seat that they leave out must still have had a true hand", () => {
  const [party] = parties;
  const [{ round, seats, alike }] = party.brief.rounds;
  assert.ok(seats.length < 30 && Object.values(alike).reduce((sum, count) => sum + count) === 40);
  const honest = notesOn(party);
  assert.equal(faultIn(party.brief, honest), "");
  const leftOut = [...Array(40).keys()].find((seat) => !(seat in alike));
  const forgeries = {
    "more cards": (seen) => seen.held[leftOut].push(...Array(9).fill("AS")),
    "another outcome": (seen) => (seen.ends[leftOut] = seen.ends[leftOut].replace(/\w+$/, "void")),
    "another box": (seen) => (seen.boxes[leftOut] = (seen.boxes[leftOut] + 1) % 3),
  };
  for (const [name, forge] of Object.entries(forgeries)) {
    const notes = copyOf(honest);
    forge(notes.rounds[round]);
    assert.equal(faultIn(party.brief, notes).key, "fairness.fault_not_as_seen", name);
  }
});

test("a shared card is noted once", () => {
  for (const party of parties) {
    const notes = notesOn(party);
    assert.equal(faultIn(party.proof, notes), "");
    for (const { round, cards } of party.proof.rounds) {
      const { beats, held } = notes.rounds[round];
      assert.deepEqual([...Object.values(beats).flat(), ...held.dealer].sort(), [...cards].sort());
    }
  }
});

test("a party shoe whose hands are not the shared cards is caught, even by a page that saw none", () => {
  const { proof } = parties[1];
  const unseen = { commitment: proof.commitment, pledges: null, revealed: [], rounds: {} };
  const drewTwice = ({ hands }) =>
    hands.length === 1 && hands[0].cards.length > 3 && hands[0].cards[2] !== hands[0].cards[3];
  const place = proof.rounds.findIndex(({ result }) => result.seats.some(drewTwice));
  const forgeries = {
    "a card from nowhere": (cards) => cards.push("AS", "AS", "AS"),
    "another first card": (cards) => (cards[0] = otherThan(cards[0])),
    "the cards of two beats swapped": (cards) => cards.splice(2, 2, cards[3], cards[2]),
    "the hole card": (cards, played) => (cards[2] = played.cards[3]),
    "the dealer's cards swapped": (_, { result }) => result.dealer.cards.reverse(),
    "a card that nobody got": (_, { result }) => result.seats.forEach(({ hands }) => hands[0].cards.splice(2)),
  };
  for (const [name, forge] of Object.entries(forgeries)) {
    const forged = copyOf(proof);
    const played = forged.rounds[place];
    forge(played.result.seats.find(drewTwice).hands[0].cards, played);
    assert.equal(faultIn(forged, unseen).key, "fairness.fault_hands", name);
  }
});

test("a card shown to one seat alone, or another payout, is caught", () => {
  const party = parties[1];
  const tamper = (events) =>
    events
      .filter(({ type, seat }) => type === "card" && seat === 2)
      .forEach((event) => (event.card = otherThan(event.card)));
  assert.equal(faultIn(party.proof, notesOn(party, { tamper })).key, "fairness.fault_not_as_seen");
  const forged = copyOf(party.proof);
  forged.rounds[0].result.seats[4].net += 100;
  assert.equal(faultIn(forged, notesOn(party)).key, "fairness.fault_not_as_seen");
});

test("two split hands that swap cards are caught, in the record or on the screen", () => {
  const party = parties[1];
  const unseen = { commitment: party.proof.commitment, pledges: null, revealed: [], rounds: {} };
  const isSplit = ({ hands }) => hands.length === 2 && hands[0].cards[1] !== hands[1].cards[1];
  const swap = ({ hands: [{ cards: one }, { cards: other }] }) => ([one[1], other[1]] = [other[1], one[1]]);
  const forged = copyOf(party.proof);
  swap(forged.rounds.flatMap(({ result }) => result.seats).find(isSplit));
  assert.equal(faultIn(forged, unseen).key, "fairness.fault_hands");

  const show = (state) => state.seats.filter((seat) => seat && seat.net !== null && isSplit(seat)).forEach(swap);
  assert.equal(faultIn(party.proof, notesOn(party, { show })).key, "fairness.fault_not_as_seen");
});

test("a record with another outcome, other rules, or rounds that are not the shoe's is caught", () => {
  const party = parties[1];
  const notes = notesOn(party);
  const forgeries = [
    ["not_as_seen", ({ rounds }) => (rounds[0].result.seats[0].hands[0].outcome = "void")],
    [
      "not_as_seen",
      ({ rounds }) => (rounds.find(({ moves }) => moves.every(({ move }) => move !== "split")).rules.max_hands = 1),
    ],
    ["hands", ({ rounds }) => (rounds[0].rules.decks = 8)],
    ["skip", ({ rounds }) => (rounds[0].shoe += 1)],
    ["skip", (proof) => (proof.first_round += 1)],
    ["skip", ({ rounds }) => rounds.pop()],
  ];
  for (const [fault, forge] of forgeries) {
    const forged = copyOf(party.proof);
    forge(forged);
    assert.equal(faultIn(forged, notes).key, `fairness.fault_${fault}`, String(forge));
  }
});

test("a three-box record that moves a seat, or deals the boxes out of order, is caught by a page that saw none", () => {
  const { proof } = parties[4];
  const unseen = { commitment: proof.commitment, pledges: null, revealed: [], rounds: {} };
  const boxesIn = ({ seats }) => new Set(seats.map(({ box }) => box)).size;
  assert.deepEqual(new Set(parties[5].proof.rounds.map(boxesIn)), new Set([1, 2, 3]));
  const place = proof.rounds.findIndex((played) => boxesIn(played) === 3);
  const forgeries = {
    "a seat on another box": ({ seats: [seat] }) => (seat.box = (seat.box + 1) % 3),
    "the boxes from last to first": ({ seats }) => seats.forEach((seat) => (seat.box = 2 - seat.box)),
    "a fourth box": ({ seats }) => seats.forEach((seat) => (seat.box += 1)),
    "one box": ({ rules }) => delete rules.boxes,
  };
  assert.equal(faultIn(proof, unseen), "");
  for (const [name, forge] of Object.entries(forgeries)) {
    const forged = copyOf(proof);
    forge(forged.rounds[place]);
    assert.equal(faultIn(forged, unseen).key, "fairness.fault_hands", name);
  }
});

test("a seat that was shown on another box than the record's, or with another box's card, is caught", () => {
  const party = parties[4];
  const show = ({ seats: [seat] }) => seat && (seat.box = (seat.box + 1) % 3);
  assert.equal(faultIn(party.proof, notesOn(party, { show })).key, "fairness.fault_not_as_seen");
  const tamper = (events) => {
    const cards = events.filter(({ type }) => type === "card");
    if (cards.length) cards[0].card = cards.at(-1).card;
  };
  assert.equal(faultIn(party.proof, notesOn(party, { tamper })).key, "fairness.fault_not_as_seen");
});
