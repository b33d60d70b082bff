import assert from "node:assert/strict";
import { test } from "node:test";
import { recordSeen } from "../../../../web/js/table/fairness/record_seen.js";
import { ShoeLog } from "../../../../web/js/table/fairness/shoe_log.js";
import { inWords } from "../../../../web/js/table/fairness/verdict_words.js";
import { tableWith } from "../../support.mjs";

const names = { labelOf: ({ name }) => name };
const partOf = (name, revealed) => ({ player: name, name, pledge: name, revealed });
const passed = (late, notes) => ({
  own: {},
  ...notes,
  verdict: { fault: "", cardsSeen: 0, parts: [partOf("Ann", true), ...late.map((name) => partOf(name, false))] },
});
const firstOf = (...listed) => inWords(listed[0], listed, names);

test("someone whose randomness came late is named only if it keeps happening, and is told so themselves", () => {
  const [bob, cy] = [passed(["Bob"]), passed(["Cy"])];
  assert.match(
    firstOf(bob, cy, bob, cy, cy),
    /with Ann\. One player’s randomness did not arrive in time, as when a connection drops\.$/,
  );
  assert.match(firstOf(passed(["Bob", "Cy"]), bob, bob), /of 2 players .* also lack that of Bob\.$/);
  assert.match(firstOf(passed(["Bob"], { own: { Bob: "randomness" } })), /Your own randomness is not in it\.$/);
});

test("a new secret is put down to a restart, unless it keeps happening", () => {
  const redrawn = passed([], { redrawn: true });
  assert.match(firstOf(redrawn, redrawn, passed([])), /as it does after a restart\.$/);
  assert.match(firstOf(redrawn, redrawn, redrawn), /may be choosing/);
});

test("a shoe with undone rounds still fails, and a page that saw the table go back says so", () => {
  const sealOf = (shoe) => ({ shoe, commitment: String(shoe), parts: [] });
  const verdict = { fault: { key: "fairness.fault_round_missing", params: { round: "5" } } };
  function wordsAfter(...rounds) {
    const log = new ShoeLog("TABLE");
    for (const round of rounds)
      recordSeen(log, tableWith({ round, seal: sealOf(1), next_seal: sealOf(2), dealer: { cards: ["AS"] } }), []);
    return firstOf({ ...log.read(1), verdict });
  }
  assert.match(wordsAfter(4, 5), /is missing from it\.$/);
  assert.match(wordsAfter(4, 5, 4), /is missing from it\. .* a backup is restored\.$/);
});
