import assert from "node:assert/strict";
import { test } from "node:test";
import { OwnRandomness } from "../../../../web/js/table/fairness/own_randomness.js";
import { recordSeen } from "../../../../web/js/table/fairness/record_seen.js";
import { allowingForNewSecret } from "../../../../web/js/table/fairness/replaced_secrets.js";
import { ShoeLog } from "../../../../web/js/table/fairness/shoe_log.js";
import { seatWith, tableWith } from "../../support.mjs";

const sealOf = (shoe, commitment, ...pledges) => ({
  shoe,
  commitment,
  fixed: pledges.length > 0,
  parts: pledges.map((pledge) => ({ player: "ann", pledge, revealed: false })),
});
const coming = (seal) => tableWith({ seal: null, next_seal: seal, shuffle_near: true, seats: [seatWith({})] });
const inUse = (seal) => tableWith({ seal, next_seal: sealOf(seal.shoe + 1, "next") });
const DEAL = [{ type: "deal" }];

/** The notes on shoe 1 after so many states, each with its events. */
function notesAfter(...steps) {
  const log = new ShoeLog("TABLE");
  for (const [state, events = []] of steps) recordSeen(log, state, events);
  const { commitment, pledges, redrawn = false } = log.read(1);
  return [commitment, pledges, redrawn];
}

test("a shoe that is yet to be dealt may get a new secret, which is noted if its list was fixed", () => {
  const [open, fixed] = [[coming(sealOf(1, "old"))], [coming(sealOf(1, "old", "first"))]];
  assert.deepEqual(notesAfter(open, [coming(sealOf(1, "new"))]), ["new", null, false]);
  assert.deepEqual(notesAfter(fixed, [coming(sealOf(1, "new"))]), ["new", null, true]);
  assert.deepEqual(notesAfter(fixed, [coming(sealOf(1, "new"))], [coming(sealOf(1, "newer", "second"))]), [
    "newer",
    ["second"],
    true,
  ]);
  assert.deepEqual(
    notesAfter(fixed, [inUse(sealOf(1, "new", "second"))]),
    ["new", ["second"], true],
    "while the page was closed",
  );
});

test("a commitment that changes with the deal, or after it, is held against the server", () => {
  const [before, dealt] = [[coming(sealOf(1, "old", "first"))], [inUse(sealOf(1, "old", "first")), DEAL]];
  for (const later of [
    [[inUse(sealOf(1, "new")), DEAL]],
    [dealt, [inUse(sealOf(1, "new"))]],
    [dealt, [coming(sealOf(1, "new"))]],
  ]) {
    assert.deepEqual(notesAfter(before, ...later), ["old", ["first"], false]);
  }
  const withCardsSeen = { commitment: "old", pledges: null, own: {}, rounds: { 1: {} }, verdict: null };
  assert.equal(allowingForNewSecret(withCardsSeen, "new").commitment, "old");
});

test("after a restore, a new shoe under the number of one that passed is noted afresh and not accused", () => {
  const dealt = (commitment, round) => ({ ...inUse(sealOf(1, commitment)), round, dealer: { cards: ["AS"] } });
  for (const [commitment, isCaught] of [
    ["new", false],
    ["old", true],
  ]) {
    const log = new ShoeLog("TABLE");
    recordSeen(log, dealt("old", 1), []);
    log.amend(1, (notes) => (notes.verdict = { fault: "", lastRound: 1 }));
    recordSeen(log, coming(sealOf(1, commitment)), []);
    assert.equal(recordSeen(log, dealt(commitment, 2), DEAL), isCaught);
    assert.equal(log.read(1).verdict === null, !isCaught);
  }
});

test("a browser pledges afresh for a new secret, and never vouches twice with what it has revealed", async () => {
  const sent = [];
  const session = { me: { id: "ann" }, shoeLog: new ShoeLog("TABLE"), send: async (command) => sent.push(command) };
  const own = new OwnRandomness(session);
  const arrive = async (seal) => {
    recordSeen(session.shoeLog, (session.latest = coming(seal)), []);
    own.follow();
    await new Promise(setImmediate);
  };
  for (const commitment of ["old", "new"]) {
    await arrive(sealOf(1, commitment));
    await arrive(sealOf(1, commitment, sent.at(-1).hash));
  }
  assert.deepEqual(
    sent.map(({ type }) => type),
    ["pledge", "reveal", "pledge", "reveal"],
  );
  assert.notEqual(sent[1].randomness, sent[3].randomness);

  await arrive(sealOf(1, "newer", sent[2].hash));
  assert.deepEqual([sent.length, session.shoeLog.read(1).own], [4, {}]);
});
