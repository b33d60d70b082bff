import assert from "node:assert/strict";
import { test } from "node:test";
import { toneOf, wholeDollars } from "../../../../web/js/shared/wording/amounts.js";
import { dollars, signedDollars } from "../../../../web/js/shared/wording/words.js";
import { chipsFor, topChip } from "../../../../web/js/shared/cards/chips.js";

test("cents show only where there are some", () => {
  assert.deepEqual([0, 5, 2250, 100_000, -750].map(dollars), ["$0", "$0.05", "$22.50", "$1,000", "−$7.50"]);
});

test("a result has a sign and a tone, unless it is even", () => {
  assert.deepEqual([1500, 0, -1000].map(signedDollars), ["+$15", "$0", "−$10"]);
  assert.deepEqual([1, 0, null, -1].map(toneOf), ["gain", "", "", "loss"]);
});

test("whole dollars never round away from zero", () => {
  assert.deepEqual([199, 200, -199].map(wholeDollars), [100, 200, -100]);
});

test("a bet has the colour of the largest chip in it", () => {
  assert.deepEqual([0, 999, 1000, 1_000_000].map(topChip), [1, 5, 10, 5000]);
});

test("the chips on offer suit the table's limits", () => {
  assert.deepEqual(chipsFor({ min_bet: 1000, max_bet: 100_000 }), [5, 10, 25, 100, 500]);
  assert.deepEqual(chipsFor({ min_bet: 100, max_bet: 500 }), [1, 5]);
});
