import assert from "node:assert/strict";
import { test } from "node:test";
import { groupsOf, openHand, playersOnFelt } from "../../../../web/js/table/layouts/party/hand_groups.js";
import { seatWith, tableWith } from "../../support.mjs";

const hand = (cards, bet = 1000) => ({ cards: cards.split(" "), bet });
const holding = (player, ...hands) => seatWith({ player, bet: 1000, hands });
const told = (groups) =>
  groups.map(({ label, members }) => `${label}: ${members.map(({ seat }) => seat.player).join(" ")}`);

function grouped(seats, { drawing = [], mostHands = 7 } = {}) {
  const state = tableWith({ phase: "playing", seats, last_beat: { number: 1, moves: {} } });
  return told(groupsOf(state, playersOnFelt(state), new Set(drawing), mostHands));
}

test("a double stands apart from a hit that drew the same card, and a seat without cards is in no group", () => {
  const seats = [
    holding("dev", hand("TS 3S 2S", 2000)),
    holding("ann", hand("TS 3S 2S")),
    null,
    holding("bo", hand("TS 3S")),
    holding("cy"),
    holding("di", hand("TS 3S 2S")),
  ];
  assert.deepEqual(grouped(seats), ["Stood: bo", "Hit: ann di", "Doubled: dev"]);
});

test("those who hit part from those who stood before their card comes", () => {
  assert.deepEqual(grouped([holding("ann", hand("TS 3S")), holding("bo", hand("TS 3S"))], { drawing: [0] }), [
    "Stood: bo",
    "Hit: ann",
  ]);
});

test("with too many hands, those still choosing keep their group ahead of a larger one, and nobody is lost", () => {
  const stood = ["ann", "bo"].map((player) => holding(player, hand("8S 8H")));
  const seats = [
    ...stood,
    holding("cy", hand("8S 8H 2S")),
    { ...holding("di", hand("8S 2S"), hand("8H")), sealed: true },
  ];
  assert.deepEqual(grouped(seats, { mostHands: 3 }), ["Split: di", "Other hands: ann bo cy"]);
});

test("the open hand of a split is the last that has a second card", () => {
  assert.equal(openHand([hand("8S 2S TS"), hand("8H 3S"), hand("8D")]), 1);
});
