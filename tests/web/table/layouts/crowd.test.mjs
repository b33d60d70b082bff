import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEvent } from "../../../../web/js/table/animation/apply_event.js";
import { headlineInWords } from "../../../../web/js/table/derived/round_headline.js";
import { placesAround } from "../../../../web/js/table/formats/contest/contest_wording.js";
import { layoutFor } from "../../../../web/js/table/layouts/layouts.js";
import { tableWith } from "../../support.mjs";

const boxWith = (won, lost, net, outcome) => ({
  players: won + lost,
  won,
  lost,
  net,
  moves: { stand: won + lost },
  groups: [{ count: won + lost, hands: [{ cards: ["TS", "9S"], outcome }] }],
});
const settled = (...boxes) =>
  tableWith({
    phase: "result",
    rules: { turn_order: "party", boxes: boxes.length },
    dealer: { cards: ["TH", "8H"], total: 18 },
    last_beat: { number: 1, moves: {} },
    crowd: { waiting: 0, boxes },
  });

test("a crowd's headline goes by everyone, though no seat that played is shown", () => {
  const told = (state) => headlineInWords(layoutFor(state).headline(state));
  const lost = boxWith(10, 290, -900_000, "lose");
  assert.equal(
    told(settled(lost, boxWith(200, 100, 100_000, "win"))),
    "Hand B wins! · Those who picked it take $1,000",
  );
  assert.equal(
    told(settled(boxWith(500, 0, 1_000_000, "blackjack"), lost)),
    "Blackjack for hand A! · Those who picked it take $10,000",
  );
  assert.equal(told(settled(boxWith(40, 0, 40_000, "win"))), "The dealer has 18 · The room takes $400");
  assert.equal(told(settled(lost)), "The dealer has 18 · The house takes $9,000");
});

test("a crowd's moves are told with their beat, and no result before the dealer's cards", () => {
  const after = settled(boxWith(40, 0, 40_000, "win"));
  const crowd = { waiting: 1, boxes: [{ players: 40, won: 0, net: 0, moves: {}, groups: [] }] };
  const events = [
    { type: "beat", beat: 1 },
    { type: "reveal", card: "8H", total: 18 },
  ];
  const shown = events.reduce((state, event) => applyEvent(state, event, after), { ...after, phase: "playing", crowd });
  const [{ moves, won, net, groups }] = shown.crowd.boxes;
  assert.deepEqual([shown.crowd.waiting, moves, won, net], [0, { stand: 40 }, 0, 0]);
  assert.deepEqual(groups[0].hands, [{ cards: ["TS", "9S"], outcome: null }]);
});

test("a player's neighbours stand around them, and nobody is listed twice", () => {
  const around = (above, ...below) => {
    const own = { player: "me", neighbours: [above, ...below].map((player) => ({ player })) };
    return placesAround({ places: [{ player: "a" }, own] }, "me").map(({ player }) => player);
  };
  assert.deepEqual(around("x", "y"), ["a", "x", "me", "y"]);
  assert.deepEqual(around("a", "y"), ["a", "me", "y"]);
  assert.deepEqual(around("x"), ["a", "x", "me"]);
  const audience_place = { player: "us", neighbours: [{ player: "x" }] };
  const listed = (player) =>
    placesAround({ places: [{ player: "a" }], audience_place }, player).map((row) => row.player);
  assert.deepEqual([listed("us"), listed("a")], [["a", "x", "us"], ["a"]]);
});
