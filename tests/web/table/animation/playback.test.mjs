import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEvent, isCard } from "../../../../web/js/table/animation/apply_event.js";
import { CARD_MS, Playback } from "../../../../web/js/table/animation/playback.js";
import { applyPatch } from "../../../../web/js/table/connection/patch.js";
import { paceBeats } from "../../../../web/js/table/layouts/party/beat_pacing.js";
import { fromPython, seatWith, stopTimers, tableWith } from "../../support.mjs";

const dealerHolding = (...cards) => tableWith({ dealer: { cards, total: null, blackjack: false } });
const dealt = (...cards) => cards.map((card) => ({ type: "dealer_card", card, total: null }));

function watch(context, { still = false } = {}) {
  const [wait, told] = [stopTimers(context), []];
  const onEvent = (event, after, animated) => told.push([event.card, animated]);
  const playback = new Playback(dealerHolding(), { isStill: () => still, onEvent, onLanded() {}, onChange() {} });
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
  playback.play(
    dealt("2S", "3S").map((event) => ({ ...event, total: 12 })),
    dealerHolding("2S", "3S"),
    false,
  );
  wait(500);
  assert.deepEqual(cards(), ["2S"]);
  wait(100);
  assert.deepEqual(cards(), ["2S", "3S"]);
});

for (const [urgent, shown] of [
  [false, ["2S"]],
  [true, ["2S", "3S", "4S"]],
]) {
  test(
    urgent ? "a turn of one's own skips the cards that are waiting" : "a later state waits for the cards before it",
    (context) => {
      const { playback, cards } = watch(context);
      playback.play(dealt("2S", "3S"), dealerHolding("2S", "3S"), false);
      playback.play(dealt("4S"), dealerHolding("2S", "3S", "4S"), urgent);
      assert.deepEqual(cards(), shown);
    },
  );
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
  assert.deepEqual(
    [cards(), told],
    [
      ["2S", "3S"],
      [
        ["2S", false],
        ["3S", false],
      ],
    ],
  );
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
  applyPatch(state, [{ op: "add", path: "/dealer/cards/1", value: "3S" }]);
  wait(1000);
  assert.deepEqual(cards(), ["2S"]);
});

test("the server's events alone bring every card and stake to where its state has them", () => {
  const handsOf = (seat) => seat?.hands.map(({ cards, bet }) => [cards, bet]) ?? [];
  const felt = ({ dealer, seats }) => [
    dealer.cards,
    [...seats.map(handsOf).entries()].filter(([, hands]) => hands.length),
  ];
  const moves = new Set();
  for (const { first, steps } of fromPython().evenings) {
    for (const [place, { events, state }] of steps.entries()) {
      // No event clears the felt: that is left to the state.
      if (events.some(({ type }) => type === "round")) continue;
      const before = steps[place - 1]?.state ?? first;
      const untouched = JSON.stringify(before);
      const shown = events.reduce((picture, event) => applyEvent(picture, event, state), before);
      assert.equal(JSON.stringify(before), untouched);
      assert.deepEqual(felt(shown), felt(state));
      for (const { move } of events) moves.add(move);
    }
  }
  assert.ok(moves.has("split") && moves.has("double"));
});

test("a card counts only once it has landed, and other news waits behind it", (context) => {
  const { playback, wait, cards } = watch(context);
  const seen = [];
  playback.play(
    [{ type: "dealer_card", card: "2S", total: 12 }],
    tableWith({ dealer: { cards: ["2S"], total: 12 } }),
    false,
  );
  playback.afterwards(() => seen.push(playback.shown.dealer.total));
  wait(CARD_MS - 1);
  assert.deepEqual([cards(), playback.shown.dealer.total], [["2S"], null]);
  wait(1);
  assert.deepEqual([playback.shown.dealer.total, seen], [12, []]);
  wait(1000);
  assert.deepEqual(seen, [12]);
});

test("through a random evening, no hand's verdict and no seat's winnings change while a card is in the air", (context) => {
  const wait = stopTimers(context);
  const told = ({ dealer, seats }) => [
    dealer.total,
    dealer.blackjack,
    seats.map((seat) => [
      seat?.net,
      seat?.side_wins,
      seat?.hands.map(({ total, blackjack, outcome }) => [total, blackjack, outcome]),
    ]),
  ];
  const { first, steps } = fromPython().evenings[0];
  let [flights, before] = [0, first];
  const onEvent = (event) => {
    const hand = playback.shown.seats[event.seat]?.hands[event.hand];
    // A first card makes a new hand, which has nothing to tell.
    if (event.type === "card" && hand.cards.length === 1) assert.deepEqual([hand.total, hand.blackjack], [0, false]);
    else if (isCard(event)) assert.deepEqual(told(playback.shown), told(before));
    flights += isCard(event);
    before = playback.shown;
  };
  const keep = () => (before = playback.shown);
  const playback = new Playback(first, { isStill: () => false, onEvent, onLanded: keep, onChange: keep });
  for (const { events, state } of steps) {
    playback.play(events, state, false);
    wait(600 * events.filter(isCard).length);
  }
  assert.ok(flights > 50, `only ${flights} cards`);
});

test("side bets leave the stack with their bet, and come back when it is set without them", () => {
  const before = tableWith({ seats: [seatWith({ side: {} })] });
  const withSide = applyEvent(before, { type: "bet", seat: 0, amount: 1000, side: { pairs: 500, poker: 100 } }, before);
  const without = applyEvent(withSide, { type: "bet", seat: 0, amount: 2000 }, before);
  assert.deepEqual([withSide.seats[0].stack, without.seats[0].stack], [48_400, 48_000]);
});

test("a sealed bet leaves the stack alone until it turns over, and a forfeit comes out of it", () => {
  const before = tableWith({ seats: [seatWith({ side: {}, sealed: false })] });
  const sealed = applyEvent(before, { type: "sealed", seat: 0 }, before);
  const turned = applyEvent(sealed, { type: "bet", seat: 0, amount: 2500 }, before);
  const forfeited = applyEvent(before, { type: "forfeit", seat: 0, amount: 1000 }, before);
  const seen = [before, sealed, turned, forfeited].map(({ seats: [seat] }) => [seat.sealed, seat.bet, seat.stack]);
  assert.deepEqual(seen, [
    [false, 0, 50_000],
    [true, 0, 50_000],
    [false, 2500, 47_500],
    [false, 0, 49_000],
  ]);
});

/** Three at a party hold 8 8, and these events follow their moves. Gives what has been shown, by the millisecond. */
function afterABeat(context, moves, events, { isTv = false, result = 3 } = {}) {
  const seats = moves.map(() => seatWith({ bet: 1000, sealed: true, hands: [{ cards: ["8S", "8H"], bet: 1000 }] }));
  const party = tableWith({ phase: "playing", rules: { turn_order: "party" }, timers: { result }, seats });
  const [wait, shown] = [stopTimers(context), { cards: [], remaining: [] }];
  const onEvent = ({ card }, after, animated) => card && animated && shown.cards.push([card, Date.now()]);
  const playback = new Playback(party, {
    isStill: () => false,
    onEvent,
    onLanded() {},
    onChange: () => shown.remaining.push(playback.shown.shoe.remaining),
  });
  playback.pace = (steps) => paceBeats(steps, isTv);
  playback.play(
    [{ type: "beat", beat: 1 }, ...moves.map((move, seat) => ({ type: "move", seat, hand: 0, move })), ...events],
    party,
    false,
  );
  wait(5000);
  return shown;
}

const sharing = (card, ...seats) => seats.map((seat) => ({ type: "card", seat, hand: 0, card, total: 18 }));
const HOLE_CARD = { type: "reveal", card: "KS", total: 20 };

test("a shared card is shown, heard and counted once, even when the next is its twin", (context) => {
  const { cards, remaining } = afterABeat(
    context,
    ["hit", "split", "split"],
    [...sharing("2S", 0, 1, 2), ...sharing("2S", 1, 2)],
  );
  assert.deepEqual(
    [cards, remaining.slice(0, 2)],
    [
      [
        ["2S", 0],
        ["2S", 230],
      ],
      [51, 50],
    ],
  );
});

for (const [screen, options, times] of [
  ["a phone", {}, [0, 1730]],
  ["a TV", { isTv: true }, [650, 1730]],
  ["a table with no time for results", { isTv: true, result: 0 }, [0, 230]],
]) {
  test(`the last beat's moment before the dealer plays, on ${screen}`, (context) => {
    const { cards } = afterABeat(context, ["double", "double", "stand"], [...sharing("2S", 0, 1), HOLE_CARD], options);
    assert.deepEqual(cards, [
      ["2S", times[0]],
      ["KS", times[1]],
    ]);
  });
}
