import assert from "node:assert/strict";
import { test } from "node:test";
import {
  entryWords,
  isLastRound,
  roundWords,
  standingWords,
} from "../../../../web/js/table/formats/contest/contest_wording.js";
import { tableWith } from "../../support.mjs";

const NAMES = { labelOf: ({ name }) => name };

/** Each standing is a place, dollars and any count of bets, for Ann, Bo and Cy in turn. */
function contestWith(standings, { phase = "betting", ...fields } = {}) {
  const places = standings.map(([place, dollars, bets = 1], number) => ({
    player: "abc"[number],
    name: ["Ann", "Bo", "Cy"][number],
    place,
    chips: dollars * 100,
    bets,
  }));
  return tableWith({
    phase,
    rules: { min_bet: 1000 },
    contest: { status: "running", rounds: 15, played: 14, chips: 10_000, places, ...fields },
  });
}

const told = (state, player) => Object.values(standingWords(state, player, NAMES)).join(", ");

test("a round keeps its number through its result, and the last is known from its betting", () => {
  const moments = [{ phase: "result" }, {}, { phase: "playing" }, { status: "finished", played: 15 }].map((fields) =>
    contestWith([], fields),
  );
  assert.deepEqual(moments.map(roundWords), ["Round 14 of 15", "Round 15 of 15", "Round 15 of 15", "Round 15 of 15"]);
  assert.deepEqual(moments.map(isLastRound), [false, true, true, true]);
});

test("the leader is told their lead, the others their gap, and a watcher who leads", () => {
  const state = contestWith([
    [1, 150],
    [2, 122.5],
    [3, 5],
  ]);
  assert.deepEqual(
    ["a", "b", "c", undefined].map((player) => told(state, player)),
    ["1st of 3, $27.50 ahead", "2nd of 3, $27.50 behind", "3rd of 3, $145 behind", "Ann, leads by $27.50"],
  );
});

test("a shared lead is nobody's", () => {
  const state = contestWith([
    [1, 150],
    [1, 150],
    [3, 100],
  ]);
  assert.deepEqual(
    ["b", undefined].map((player) => told(state, player)),
    ["1st of 3, Level at the top", "Level at the top, $150"],
  );
});

test("someone who has yet to bet is last with more chips, and nobody is said to be behind them", () => {
  const state = contestWith([
    [1, 50],
    [2, 90, 0],
  ]);
  assert.deepEqual(
    ["a", "b", undefined].map((player) => told(state, player)),
    ["1st of 2, ", "2nd of 2, No bet yet", "Ann, leads"],
  );
});

test("a latecomer is told their chips with any top-up, and someone who comes back has their own", () => {
  const late = (late_chips) => entryWords(contestWith([[1, 150]], { late_chips }), "z");
  assert.deepEqual(
    [late(4000), late(0)],
    ["$40", "$10"].map((chips) => `You start with ${chips}, since you are joining late.`),
  );
  assert.match(entryWords(contestWith([[1, 150]]), "a"), /^Your \$150 is still in the contest/);
});
