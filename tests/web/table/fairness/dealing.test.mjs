import assert from "node:assert/strict";
import { test } from "node:test";
import { dealAgain } from "../../../../web/js/table/fairness/dealing.js";
import { fromPython } from "../../support.mjs";

const { rounds } = fromPython();
const handsIn = (seats) => seats.map(({ seat, hands }) => [seat, hands.map((hand) => hand.cards)]);

test("the page deals a record as the engine does, and refuses what the engine refuses", () => {
  const hands = rounds.flatMap(({ result }) => result?.seats ?? []).map((seat) => seat.hands);
  assert.ok(
    hands.some((own) => own.length === 4 && own[0].cards[0][0] === "A") &&
      hands.some(([first]) => first.outcome === "void"),
  );
  assert.ok(rounds.filter(({ result }) => !result).length > 100);
  for (const { record, result } of rounds) {
    const due = dealAgain(record);
    assert.deepEqual(
      due && [due.dealer, handsIn(due.seats)],
      result && [result.dealer.cards, handsIn(result.seats)],
      JSON.stringify(record),
    );
  }
});
