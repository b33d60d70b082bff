import assert from "node:assert/strict";
import { test } from "node:test";
import { ownChangeWords, roomChangeWords, stackChanges } from "../../../../web/js/table/formats/contest/stack_news.js";
import "../../support.mjs";

const row = (name, fields) => ({ player: name, name, chips: 30_000, bets: 1, forfeited: 0, topped_up: 0, ...fields });

test("each change of a stack is told from the totals, also over several rounds, and an unban is none", () => {
  const before = [row("Ann"), row("Bo", { forfeited: 10_000 }), row("Cy")];
  const changes = stackChanges(before, [
    row("Ann"),
    row("Bo", { forfeited: 50_000, topped_up: 5000 }),
    row("Cy", { topped_up: 30_000 }),
    row("Di", { bets: 0, chips: 40_000 }),
    row("Unbanned", { forfeited: 10_000 }),
  ]);
  assert.deepEqual(changes.map(ownChangeWords), [
    "Not betting has cost you $400. You get $50, so that you can make the smallest bet.",
    "You get $300, so that you can make the smallest bet.",
    "You start with $400, since you are joining late.",
  ]);
  assert.deepEqual(roomChangeWords(changes, { labelOf: ({ name }) => name }), [
    "Topped up to $300: Bo and Cy",
    "Joining with $400: Di",
    "No bet, so a forfeit: Bo",
  ]);
});
