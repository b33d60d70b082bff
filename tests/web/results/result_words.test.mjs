import assert from "node:assert/strict";
import { test } from "node:test";

import { ordinal } from "../../../web/js/shared/wording/words.js";
import {
  bestOfNight,
  namesAmong,
  placeOf,
  summaryOf,
  tellingAwards,
  verdictOf,
} from "../../../web/js/results/result_words.js";
import "../support.mjs";

function ended(kind, ...scores) {
  const places = scores.map((score, row) => ({
    player: `a${row}`,
    name: "ABCDE"[row],
    place: scores.indexOf(score) + 1,
    score,
  }));
  return { kind, table: "Friday", rounds: 2, players: places.length, places, teams: [] };
}

const verdict = (result) => verdictOf(result, namesAmong(result.places)).replace(/[\u2068\u2069]/g, "");

test("the verdict is true of ties, of a lone player and of a night that everyone lost", () => {
  assert.equal(verdict(ended("contest", 900, 100)), "A wins the contest");
  assert.equal(verdict(ended("contest", 900, 900, 900, 0)), "A, B and C share first place");
  assert.equal(verdict(ended("contest", 900, 900, 900, 900, 0)), "A, B and 2 others share first place");
  assert.equal(verdict(ended("contest", 0, 0)), "Everyone finishes level");
  assert.equal(verdict(ended("night", 250)), "A finishes at +$2.50");
  assert.equal(verdict(ended("night", -100, -900)), "A loses least");
  assert.equal(verdict(ended("contest")), "Nobody has a place");
});

test("a brief result does not count a tie by the 30 that it lists", () => {
  const places = Array.from({ length: 30 }, (_, row) => ({ player: `a${row}`, name: `P${row}`, place: 1 }));
  assert.equal(verdict({ places, players: 500 }), "P0, P1 and many others share first place");
  assert.equal(placeOf({ places, players: 500 }, "a7"), "joint 1st of 500");
});

test("shared text names the winning team, or all that share first place", () => {
  const lineFor = (...places) => {
    const teams = places.map((place, team) => ({ team, place, name: ["Reds", "Blues", "Greens"][team] }));
    const result = { ...ended("contest", 900, 0), teams };
    return summaryOf(result, namesAmong(result.places), null).split("\n")[1];
  };
  assert.deepEqual(
    [lineFor(1, 2), lineFor(1, 1, 3), lineFor()],
    ["Winning team: Reds", "Winning teams: Reds and Blues", "Blackjack at Friday, 2 rounds"],
  );
});

test("places are ordinals, and a shared one is joint", () => {
  assert.equal(
    [1, 2, 3, 4, 11, 12, 13, 21, 22, 100].map(ordinal).join(" "),
    "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 100th",
  );
  assert.deepEqual(
    ["a0", "a2", null].map((player) => placeOf(ended("night", 900, 0, 0), player)),
    ["1st of 3", "joint 2nd of 3", ""],
  );
});

test("shared text isolates names only when one runs right to left", () => {
  const result = ended("night", 900, 0);
  const isIsolated = () => summaryOf(result, namesAmong(result.places), null).includes("\u2068");
  assert.equal(isIsolated(), false);
  for (const name of ["نور", "Sam\u200f", "\u{1e900}\u{1e923}"]) {
    result.places[1].name = name;
    assert.equal(isIsolated(), true, name);
  }
});

test("a player's own line is an award that few share, or else their highlight, with a kind word for the last", () => {
  const result = ended("contest", 900, 500, 300, 0, 0);
  const award = (kind, amount, players) => ({ kind, amount, players, count: players.length });
  result.awards = [award("best_play", 1000, result.places), award("longest_streak", 4, [result.places[1]])];
  result.highlights = {
    a0: { kind: "climbed", amount: 5 },
    a1: { kind: "led", amount: 2 },
    a2: { kind: "led", amount: 1 },
    a3: { kind: "best_round", amount: 2500 },
  };
  assert.deepEqual(tellingAwards(result), result.awards.slice(1));
  assert.deepEqual(
    result.places.map(({ player }) => bestOfNight(result, player)),
    [
      "You climbed from 5th place.",
      "🏅 Hot streak: 4 wins in a row",
      "You held the lead for 1 round.",
      "Your best round won $25. Here’s to the next one!",
      "Here’s to the next one!",
    ],
  );
});
