import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEvent } from "../../web/js/table/animation/apply_event.js";
import { Playback } from "../../web/js/table/animation/playback.js";
import { fromPython, stopTimers, tableWith } from "./support.mjs";

const dealerHolding = (...cards) => tableWith({ dealer: { cards, total: null, blackjack: false } });
const dealt = (...cards) => cards.map((card) => ({ type: "dealer_card", card, total: null }));

function watch(context, { still = false } = {}) {
  const [wait, told] = [stopTimers(context), []];
  const onEvent = (event, after, animated) => told.push([event.card, animated]);
  const playback = new Playback(dealerHolding(), { isStill: () => still, onEvent, onChange() {} });
  return { playback, wait, told, cards: () => playback.shown.dealer.cards };
}

test("cards come one at a time, within the server's 300 ms each, and the state only after the last", (context) => {
  const { playback, wait, cards } = watch(context);
  const after = { ...dealerHolding("2S", "3S"), round: 9 };
  playback.play(dealt("2S", "3S"), after, false);
  wait(100);
  assert.deepEqual(cards(), ["2S"]);
  wait(200);
  assert.deepEqual([cards(), playback.shown.round], [["2S", "3S"], 1]);
  wait(300);
  assert.deepEqual(playback.shown, after);
});

test("the dealer's own play is slower than the deal", (context) => {
  const { playback, wait, cards } = watch(context);
  playback.play(dealt("2S", "3S").map((event) => ({ ...event, total: 12 })), dealerHolding("2S", "3S"), false);
  wait(500);
  assert.deepEqual(cards(), ["2S"]);
  wait(100);
  assert.deepEqual(cards(), ["2S", "3S"]);
});

for (const [urgent, shown] of [[false, ["2S"]], [true, ["2S", "3S", "4S"]]]) {
  test(urgent ? "a turn of one's own skips the cards that are waiting" : "a later state waits for the cards before it", (context) => {
    const { playback, cards } = watch(context);
    playback.play(dealt("2S", "3S"), dealerHolding("2S", "3S"), false);
    playback.play(dealt("4S"), dealerHolding("2S", "3S", "4S"), urgent);
    assert.deepEqual(cards(), shown);
  });
}

test("a long backlog is skipped", (context) => {
  const { playback, cards } = watch(context);
  const many = Array(40).fill("2S");
  playback.play(dealt(...many), dealerHolding(...many), false);
  playback.play([], dealerHolding(...many), false);
  assert.equal(cards().length, 40);
});

test("a still screen gets the state at once, and still hears every event", (context) => {
  const { playback, told, cards } = watch(context, { still: true });
  playback.play(dealt("2S", "3S"), dealerHolding("2S", "3S"), false);
  assert.deepEqual([cards(), told], [["2S", "3S"], [["2S", false], ["3S", false]]]);
});

test("nothing that was waiting shows after a snapshot", (context) => {
  const { playback, wait, cards } = watch(context);
  playback.play(dealt("2S", "3S"), dealerHolding("2S", "3S"), false);
  playback.cut(dealerHolding("KH"));
  wait(1000);
  assert.deepEqual([cards(), playback.animated], [["KH"], false]);
});

test("a later patch to the state does not reach what is being shown", (context) => {
  const { playback, wait, cards } = watch(context);
  const state = dealerHolding("2S");
  playback.play(dealt("2S"), state, false);
  state.dealer.cards.push("3S");
  wait(1000);
  assert.deepEqual(cards(), ["2S"]);
});

test("the server's events alone bring every card and stake to where its state has them", () => {
  const handsOf = (seat) => seat?.hands.map(({ cards, bet }) => [cards, bet]) ?? [];
  const felt = ({ dealer, seats }) => [dealer.cards, seats.map(handsOf)];
  const moves = new Set();
  for (const { first, steps } of fromPython().evenings) {
    for (const [place, { events, state }] of steps.entries()) {
      // No event clears the felt: that is left to the state.
      if (events.some(({ type }) => type === "round")) continue;
      const shown = structuredClone(steps[place - 1]?.state ?? first);
      for (const event of events) applyEvent(shown, event, state);
      assert.deepEqual(felt(shown), felt(state));
      for (const { move } of events) moves.add(move);
    }
  }
  assert.ok(moves.has("split") && moves.has("double"));
});
