import assert from "node:assert/strict";
import { test } from "node:test";
import {
  byClaimToBeNamed,
  groupsOf,
  openHand,
  playersOnFelt,
} from "../../../../web/js/table/layouts/party/hand_groups.js";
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

test("a crowded group names its leader and its biggest bet, and the rest take turns", () => {
  const members = Array.from({ length: 30 }, (_, number) => {
    const seat = { player: `p${number}`, bet: number === 28 ? 500 : 100, side_wins: {}, away: false, bot: false };
    return { number, seat, stake: seat };
  });
  const times = Array(28).fill(0);
  for (let round = 1; round <= 15; round++) {
    const named = byClaimToBeNamed(members, { own: null, awaited: [], leaders: ["p29"], round });
    const [leader, biggest, ...rest] = named.slice(0, 9).map(({ number }) => number);
    assert.deepEqual([leader, biggest], [29, 28]);
    for (const number of rest) times[number] += 1;
  }
  assert.ok(Math.min(...times) >= 3 && Math.max(...times) <= 5, String(times));
});
