import assert from "node:assert/strict";
import { test } from "node:test";
import { situation } from "../../../../web/js/table/layouts/party/room_wording.js";
import { seatWith, tableWith } from "../../support.mjs";

function asked(upcard, ...hands) {
  const state = tableWith({ phase: "playing", seats: [seatWith()], dealer: { cards: [`${upcard}S`, null] } });
  return situation({ state }, { choosing: () => hands.map((hand) => (hand.soft ? hand : { total: hand })) });
}

test("only a hand that risks a bust and is too low to stand on in comfort is a dare", () => {
  assert.equal(asked("T", 16), "16 against a 10. Who dares?");
  assert.equal(asked(6, 5), "5 against a 6. Your move");
  assert.equal(asked(6, { total: 15, soft: true }), "Soft 15 against a 6. Your move");
  assert.equal(asked(6, ...Array(2).fill({ total: 17, soft: true })), "Soft 17 against a 6. Your move");
  assert.equal(asked(6, 5, 14, 20), "5, 14 and 20 against a 6. Who dares on 14?");
});

test("the question is no hint: it is the same against any card, and for a sure hit as for a sure stand", () => {
  const question = (upcard, total) => asked(upcard, total).split(". ")[1];
  for (let total = 4; total <= 21; total++)
    assert.equal(new Set([..."23456789TA"].map((upcard) => question(upcard, total))).size, 1);
  assert.equal(new Set([5, 11, 20].map((total) => question(6, total))).size, 1);
});

test("a player who has chosen, or has nothing to choose, is not asked", () => {
  const state = tableWith({ phase: "playing", seats: [seatWith()], dealer: { cards: ["6S", null] } });
  const told = (seat) => situation({ state, seat: seatWith(seat) }, { choosing: () => [{ total: 20 }] });
  assert.equal(told({ turn: { hand: 0 } }), "20 against a 6. Your move");
  assert.equal(told({ turn: null, sealed: true }), "20 against a 6");
  assert.equal(told({ turn: null }), "20 against a 6");
});
