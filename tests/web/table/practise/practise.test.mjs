import assert from "node:assert/strict";
import { test } from "node:test";
import { WORDS } from "../../../../web/js/languages/en.js";
import { useLanguage } from "../../../../web/js/shared/wording/words.js";
import { MissedHands } from "../../../../web/js/table/practise/missed_hands.js";
import { verdictOn } from "../../../../web/js/table/practise/verdict.js";

useLanguage(WORDS, "en");
const decision = (seed) => ({ seed, moves: [], cards: "TD TH 6S" });

function storing(text) {
  const storage = { getItem: () => text, setItem: (_, written) => (text = written) };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
}

/** How many other hands are played before a missed one is due. */
function handsBetween(missed) {
  for (let others = 0; others < 99; others++) {
    missed.handEnded();
    if (missed.due()) return others;
  }
  return null;
}

test("a missed hand comes back after three others, and until it has been right twice running", () => {
  storing(null);
  const fates = [false, true, false, true, true, true].map((isRight) => [
    new MissedHands("key").note(decision(1), isRight),
    handsBetween(new MissedHands("key")),
  ]);
  const soon = ["will_return", 3];
  const later = ["once_more", 8];
  assert.deepEqual(fates, [soon, later, soon, later, ["learnt", null], [null, null]]);
});

test("the latest 30 are kept, whatever was stored before", () => {
  for (const damaged of ["{", "7", "null", '{"filter":1}', '[null,3,{"seed":1}]']) {
    storing(damaged);
    const missed = new MissedHands("key");
    assert.equal(missed.count, 0);
    for (let seed = 0; seed < 40; seed++) missed.note(decision(seed), false);
    handsBetween(missed);
    assert.deepEqual([missed.count, missed.due().seed], [30, 10]);
  }
});

test("neither a move that is level with the best nor the chart's is called wrong", () => {
  const said = (move, grading) => Object.values(verdictOn(move, grading, { total: 16 }, "TD")).join(" | ");
  const close = { best: "stand", reason: "either", level: ["hit", "surrender"], charted: "hit" };
  const unusual = { best: "stand", reason: "cards_left", level: [], charted: "hit" };
  assert.deepEqual(
    [said("stand", close), said("surrender", close), said("double", close), said("hit", unusual)],
    [
      "true | Stand on 16 was best | Either is fine: stand or hit",
      "true | Surrender on 16 was just as good | Either is fine: stand or surrender",
      "false | Double on 16 was not best | Either is fine: stand or hit",
      "true | Hit on 16 follows the chart | The cards left call for an unusual move: stand",
    ],
  );
});

test("the reason speaks of the move that was made, and a pair is named by its cards", () => {
  const hitting = { best: "hit", reason: "cannot_bust", level: [], charted: "hit" };
  const said = (move) => Object.values(verdictOn(move, hitting, { total: 8, cards: ["4D", "4H"] }, "3H")).join(" | ");
  assert.deepEqual(["stand", "double", "split", "surrender"].map(said), [
    "false | Stand on 8 was not best | No card can take you over 21: hit",
    "false | Double on 8 was not best | One card only is not worth twice the bet: hit",
    "false | Split on 4,4 was not best | This pair does better as one hand: hit",
    "false | Surrender on 8 was not best | On average, playing on costs less than half: hit",
  ]);
});
