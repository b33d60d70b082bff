import assert from "node:assert/strict";
import { test } from "node:test";
import { NAMED_ROOM } from "../../../../web/js/table/layouts/party/named_room.js";
import { heldWords, previousRoundWords, rowsWorthShowing } from "../../../../web/js/table/layouts/party/phone_lines.js";
import "../../support.mjs";

const seat = (player, net, ...totals) => ({ player, net, hands: totals.map((total) => ({ total, cards: ["", ""] })) });

test("a phone's standings have the player, then their neighbours, then the leaders, and stay in order", () => {
  const rows = [..."abcdefgh"].map((player) => ({ player }));
  const shown = (player, most) => rowsWorthShowing(rows, player, most).reduce((all, row) => all + row.player, "");
  assert.deepEqual(
    [shown("f", 1), shown("f", 3), shown("f", 5), shown("a", 3), shown("h", 3), shown(undefined, 3), shown("b", 20)],
    ["f", "efg", "abefg", "abc", "agh", "abc", "abcdefgh"],
  );
});

test("the room's totals are counted, the three commonest, with all who bust as one", () => {
  const totals = [20, 23, 17, 26, 17, 20, 17, 12];
  const state = { seats: totals.map((total, player) => seat(player, null, total)) };
  assert.equal(heldWords(state, NAMED_ROOM), "3 on 17 · 2 on 20 · 2 bust");
});

test("the previous round is counted while bets are made, and there is none before the first", () => {
  const seats = ["a", "b", "c"].map((player) => seat(player, null));
  const last_round = { seats: [seat("a", 500, 20), seat("b", -500, 17), seat("c", -100, 17)] };
  assert.equal(previousRoundWords({ seats, last_round }, NAMED_ROOM), "The room: 1 won, 2 lost");
  assert.equal(previousRoundWords({ seats, last_round: null }, NAMED_ROOM), "");
});
