import assert from "node:assert/strict";
import { test } from "node:test";
import { stackOf } from "../../../../web/js/shared/cards/chips.js";
import { phoneRows, placeAtRail } from "../../../../web/js/table/layouts/felt/seating.js";

const SEATS = [0, 1, 2, 3, 4, 5, 6];

test("a larger bet never has a lower stack, nor a chip worth more than itself", () => {
  for (let dollars = 1; dollars <= 20_000; dollars++) {
    const stack = stackOf(dollars * 100);
    assert.ok(stack.length >= stackOf((dollars - 1) * 100).length && stack[0] <= dollars, `$${dollars}`);
  }
  assert.deepEqual(
    [0, 10, 25, 100, 500, 1_000_000].map((dollars) => stackOf(dollars * 100).length),
    [0, 2, 4, 6, 9, 12],
  );
});

test("one's own seat is in the middle of the rail, with the same neighbours", () => {
  assert.deepEqual(
    SEATS.map((number) => placeAtRail(number, 0, 7)),
    [3, 4, 5, 6, 0, 1, 2],
  );
  assert.deepEqual(
    SEATS.map((number) => placeAtRail(number, 6, 7)),
    [4, 5, 6, 0, 1, 2, 3],
  );
  assert.deepEqual(
    SEATS.map((number) => placeAtRail(number, -1, 7)),
    SEATS,
  );
});

test("a phone gives a split a whole row while one is spare, and leaves no gap", () => {
  const rowsFor = (hands, isSeated = true) =>
    phoneRows(
      hands.map((count, number) => ({ number, hands: count })),
      isSeated,
    );
  assert.deepEqual(rowsFor([]), { rows: 0, whole: [] });
  assert.deepEqual(rowsFor([1, 1, 1]), { rows: 2, whole: [2] });
  assert.deepEqual(rowsFor([2, 1, 3, 1, 1]), { rows: 3, whole: [2] });
  assert.deepEqual(rowsFor([2, 2, 2, 1, 1, 1]), { rows: 3, whole: [] });
  assert.deepEqual(rowsFor([2, 1, 1, 1, 1, 1, 1], false), { rows: 4, whole: [0] });
});
