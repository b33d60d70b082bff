import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPatch } from "../../web/js/table/connection/patch.js";
import { recordSeen } from "../../web/js/table/fairness/record_seen.js";
import { ShoeLog } from "../../web/js/table/fairness/shoe_log.js";
import { faultIn } from "../../web/js/table/fairness/verify_shoe.js";
import { fromPython } from "./support.mjs";

const { parties } = fromPython();
const copyOf = (value) => JSON.parse(JSON.stringify(value));
const otherThan = (card) => card[0] + (card[1] === "S" ? "H" : "S");

/** A page's notes on the first shoe, when each diff carries so many commands. */
function notesOn(party, { commands = 1, hearsEvents = true, tamper = () => {} } = {}) {
  const [log, { first: state, steps }] = [new ShoeLog("TABLE"), copyOf(party)];
  recordSeen(log, state, []);
  for (let start = 0; start < steps.length; start += commands) {
    const batch = steps.slice(start, start + commands);
    for (const { patch } of batch) applyPatch(state, patch);
    const events = batch.flatMap((step) => step.events);
    tamper(events);
    recordSeen(log, state, hearsEvents ? events : []);
  }
  return log.read(1);
}

test("an honest party shoe checks out, however its commands came in diffs or snapshots", () => {
  const rounds = parties.flatMap(({ proof }) => proof.rounds);
  assert.ok(rounds.filter(({ moves }) => moves.some(({ move }) => move === "split")).length > 2);
  assert.equal(parties[0].proof.parts.length, 100);
  for (const party of parties) {
    for (const way of [{ commands: 3 }, { commands: 7 }, { commands: 40 }, { commands: 5, hearsEvents: false }]) {
      assert.equal(faultIn(party.proof, notesOn(party, way)), "", JSON.stringify(way));
    }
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
  const drewTwice = ({ hands }) => hands.length === 1 && hands[0].cards.length > 3 && hands[0].cards[2] !== hands[0].cards[3];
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
  const tamper = (events) => events.filter(({ type, seat }) => type === "card" && seat === 2).forEach((event) => (event.card = otherThan(event.card)));
  assert.equal(faultIn(party.proof, notesOn(party, { tamper })).key, "fairness.fault_not_as_seen");
  const forged = copyOf(party.proof);
  forged.rounds[0].result.seats[4].net += 100;
  assert.equal(faultIn(forged, notesOn(party)).key, "fairness.fault_not_as_seen");
});
