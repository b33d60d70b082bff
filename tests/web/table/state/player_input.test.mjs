import assert from "node:assert/strict";
import { test } from "node:test";
import { BetDraft, MoveChoice, TapGuard } from "../../../../web/js/table/state/player_input.js";
import { seatWith, stopTimers, tableWith } from "../../support.mjs";

const TURN = { id: 7, hand: 0, moves: ["hit", "stand"] };
const holding = (cards, total, turn = null) => seatWith({ hands: [{ cards, total }], turn });

test("the second tap of a double tap is ignored, and a later one is not", (context) => {
  const [wait, guard] = [stopTimers(context), new TapGuard(() => {})];
  const admitted = [0, 150, 250].map((ms) => (wait(ms), guard.admit()));
  assert.deepEqual(admitted, [true, false, true]);
});

test("a move picked ahead is made once, when the turn comes", () => {
  const [choice, state] = [new MoveChoice(), tableWith()];
  choice.togglePick("hit", state, holding(["2S", "3S"], 5));
  const made = [null, TURN, TURN].map((turn) => choice.takeAutomatic(state, holding(["2S", "3S"], 5, turn), true));
  assert.deepEqual(made, [null, { turn: 7, move: "hit" }, null]);
});

test("a pick lapses if it is tapped again, the cards or the round change, or the turn does not offer it", () => {
  const made = (picks, round, cards) => {
    const choice = new MoveChoice();
    for (const move of picks) choice.togglePick(move, tableWith(), holding(["2S", "3S"], 5));
    return choice.takeAutomatic(tableWith({ round }), holding(cards, 5, TURN), true);
  };
  assert.equal(made(["hit", "hit"], 1, ["2S", "3S"]), null);
  assert.equal(made(["hit"], 1, ["2S", "3H"]), null);
  assert.equal(made(["hit"], 2, ["2S", "3S"]), null);
  assert.equal(made(["double"], 1, ["2S", "3S"]), null);
});

test("the buttons pause when a hand or insurance gives way unasked, and are only guarded when the player ended it", () => {
  const changeAfter = (tapped, before, after, hand) => {
    const choice = new MoveChoice();
    choice.follow(tableWith({ phase: "playing", ...before }), seatWith({ turn: TURN }));
    if (tapped) choice.noteTapped(tapped);
    return choice.follow(tableWith({ phase: "playing", ...after }), seatWith({ turn: { ...TURN, id: 8, hand } }));
  };
  assert.deepEqual(
    ["hit", "double", "split", null, "stand"].map((move) => changeAfter(move, {}, {}, 1)),
    ["unasked", "unasked", "unasked", "unasked", "expected"],
  );
  assert.deepEqual(
    [null, "decline"].map((move) => changeAfter(move, { phase: "insurance" }, {}, 0)),
    ["unasked", "expected"],
  );
  assert.deepEqual(
    [{ last_beat: { number: 1 } }, { round: 2 }, {}].map((after) => changeAfter("hit", {}, after, 0)),
    ["expected", null, null],
  );
});

test("a pause leaves at least half of a short turn", (context) => {
  const [wait, guard] = [stopTimers(context), new TapGuard(() => {})];
  guard.guardNextDecision("unasked", 1000);
  assert.deepEqual(
    [499, 1].map((ms) => (wait(ms), guard.isPausing)),
    [true, false],
  );
});

test("21 stands by itself only for someone who wants that", () => {
  const made = [true, false].map((wanted) =>
    new MoveChoice().takeAutomatic(tableWith(), holding(["7S", "7H", "7D"], 21, TURN), wanted),
  );
  assert.deepEqual(made, [{ turn: 7, move: "stand" }, null]);
});

test("a bet built while waiting for a round is kept, and one that was played becomes the rebet", () => {
  const [draft, seat] = [new BetDraft(), seatWith()];
  draft.follow(tableWith({ seats: [seat] }), seat);
  draft.text = "25";
  draft.follow(tableWith({ round: 2, seats: [seat], last_round: { seats: [null] } }), seat);
  assert.equal(draft.cents, 2500);
  draft.follow(tableWith({ round: 3, seats: [seat], last_round: { seats: [{ player: "ann", bet: 2500 }] } }), seat);
  assert.deepEqual([draft.text, draft.previous], ["", 2500]);
});

test("a bet placed from another tab replaces the draft", () => {
  const [draft, seat] = [new BetDraft(), seatWith({ bet: 1000 })];
  draft.text = "25";
  draft.follow(tableWith({ seats: [seat] }), seat);
  assert.equal(draft.text, "$10");
});

test("side bets keep within the bet and the chips that it leaves, and lapse with the rule", () => {
  const draft = Object.assign(new BetDraft(), { side: { pairs: 5000, poker: 500 } });
  const sideBets = (text, seat, side_bets = true) =>
    Object.assign(draft, { text }).sideBets({ rules: { min_bet: 1000, side_bets } }, seatWith({ side: {}, ...seat }));
  assert.deepEqual(sideBets("25"), { pairs: 2500, poker: 500 });
  assert.deepEqual(sideBets("25", { stack: 4050 }), { pairs: 1500 });
  assert.deepEqual(sideBets("25", { stack: 0, bet: 2500, side: { pairs: 2600 } }), { pairs: 2500, poker: 100 });
  assert.deepEqual(sideBets("25", {}, false), {});
});
