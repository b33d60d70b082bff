import assert from "node:assert/strict";
import { test } from "node:test";
import { NO_NOTES, scored, withCast } from "../../../web/js/table/audience/vote_notes.js";

const cast = (vote, turn, move) => ({ vote, choice: { turn, move } });
const fell = (id, move, book = []) => ({ last: { id, move }, book });

test("only the last choice in a vote is scored, and only once", () => {
  const notes = withCast(withCast(NO_NOTES, cast(4, 9, "hit")), cast(4, 9, "stand"));
  const audience = fell(4, "stand", [{ turn: 9, move: "hit" }]);
  const once = scored(notes, audience);
  assert.deepEqual(once.majority, { agreed: 1, of: 1 });
  assert.deepEqual(once.book, { agreed: 0, of: 1 });
  assert.equal(scored(once, audience), once);
});

test("where the chart is closed until the result, a round's votes are held against it then", () => {
  const first = scored(withCast(NO_NOTES, cast(4, 9, "hit")), fell(4, "hit"));
  const second = scored(withCast(first, cast(5, 10, "hit")), fell(5, "stand"));
  assert.deepEqual([second.majority, second.book], [{ agreed: 1, of: 2 }, NO_NOTES.book]);
  const book = [9, 10].map((turn) => ({ turn, move: "hit" }));
  assert.deepEqual(scored(second, fell(5, "stand", book)).book, { agreed: 2, of: 2 });
});

test("a bet, a refused vote and a vote that was sat out count for nothing", () => {
  const bet = withCast(NO_NOTES, { vote: 3, choice: { round: 1, amount: 1000 } });
  const refused = withCast(withCast(NO_NOTES, cast(3, 9, "hit")), null);
  for (const notes of [bet, refused, NO_NOTES])
    assert.equal(scored(notes, fell(3, "hit", [{ turn: 9, move: "hit" }])), notes);
});
