import assert from "node:assert/strict";
import { test } from "node:test";
import { bigWin } from "../../../../web/js/table/derived/moments.js";
import { headlineInWords, roundHeadline } from "../../../../web/js/table/derived/round_headline.js";
import { outcomeReason, outcomeWords } from "../../../../web/js/shared/cards/card_wording.js";
import { layoutFor } from "../../../../web/js/table/layouts/layouts.js";
import { fromPython, seatWith, tableWith } from "../../support.mjs";

const NAMES = { labelOf: ({ name }) => name };

const hand = (total, outcome, dollars, fields) => ({
  cards: ["TS", "9S"],
  bet: 1000,
  total,
  outcome,
  net: dollars * 100,
  ...fields,
});
const player = (name, ...hands) =>
  seatWith({ name, bet: 1000, side_wins: {}, hands, net: hands.reduce((sum, { net }) => sum + net, 0) });

function headline(dealer, seats, turn_order = "seats", boxes = 1) {
  const rules = { min_bet: 1000, max_bet: 100_000, turn_order, boxes };
  return roundHeadline(
    tableWith({
      phase: "result",
      rules,
      seats,
      dealer: { cards: [], total: dealer === "blackjack" ? 21 : dealer, blackjack: dealer === "blackjack" },
    }),
    NAMES,
    layoutFor({ rules }),
  );
}

const sideWinner = {
  ...player("Ann", hand(17, "lose", -10)),
  net: 5000,
  side_wins: { pairs: { hit: "coloured", amount: 6000 } },
};

for (const [words, moment, dealer, ...seats] of [
  [
    "The dealer busts with 24! · Ann wins $750",
    "big_win",
    24,
    player("Ann", hand(15, "dealer_bust", 750)),
    player("Bo", hand(23, "bust", -10)),
  ],
  [
    "Blackjack! · Bo wins $15, and Ann $100",
    "blackjack",
    18,
    player("Ann", hand(20, "win", 100)),
    player("Bo", hand(21, "blackjack", 15)),
  ],
  ["20 beats the dealer’s 18 · Ann wins $10", null, 18, null, player("Ann", hand(20, "win", 10))],
  ["The double pays off! · Ann wins $20", null, 18, player("Ann", hand(20, "win", 20, { bet: 2000 }))],
  ["The split pays off! · Ann wins $10", null, 18, player("Ann", hand(20, "win", 10), hand(18, "push", 0))],
  ["The side bet pays! · Ann wins $50", null, 18, sideWinner],
  [
    "The dealer busts with 22! · Everyone wins, and Cy takes $30",
    null,
    22,
    ...["Ann", "Bo", "Cy"].map((name, place) => player(name, hand(15, "dealer_bust", 10 + 10 * place))),
  ],
  [
    "The dealer has blackjack · The house sweeps the table for $20",
    null,
    "blackjack",
    ...["Ann", "Bo"].map((name) => player(name, hand(15, "dealer_blackjack", -10))),
  ],
  [
    "The dealer has 20 · The house takes $10",
    null,
    20,
    player("Ann", hand(19, "lose", -10)),
    player("Bo", hand(20, "push", 0)),
  ],
  ["A push at 19 · Ann breaks even", null, 19, player("Ann", hand(19, "push", 0))],
  ["Bust with 25 · Ann loses $10", null, 12, player("Ann", hand(25, "bust", -10))],
  ["The cards ran out · The round is void, and every bet goes back", null, 12, player("Ann", hand(12, "void", 0))],
]) {
  test(words, () => {
    const news = headline(dealer, seats);
    assert.deepEqual([headlineInWords(news), news.moment], [words, moment]);
  });
}

test("at a party, a big win that another matches gets no moment on the TV", () => {
  const moments = [750, 700].map(
    (dollars) =>
      headline(
        24,
        [player("Ann", hand(15, "dealer_bust", 750)), player("Bo", hand(15, "dealer_bust", dollars))],
        "party",
      ).moment,
  );
  assert.deepEqual(moments, [null, "big_win"]);
});

test("a big win is half the largest bet, but from 3 to 50 of the smallest", () => {
  assert.deepEqual(
    [1000, 50_000, 10_000_000].map((max_bet) => bigWin({ min_bet: 1000, max_bet })),
    [3000, 25_000, 50_000],
  );
});

test("every result of a random evening has a headline, which names a winner whenever there is one", () => {
  const results = fromPython()
    .evenings.flatMap(({ steps }) => steps.map(({ state }) => state))
    .filter(({ phase }) => phase === "result");
  assert.ok(results.length > 20);
  for (const state of results) {
    const { title, line, star } = roundHeadline(state, NAMES, layoutFor(state));
    assert.doesNotMatch(title + line, /^$|undefined|NaN|\{/);
    assert.equal(
      star?.net > 0 && line.includes(star.name),
      state.seats.some((seat) => seat?.net > 0),
    );
  }
});

test("a hand says its result first and its reason second", () => {
  const said = ["blackjack", "twenty_one", "dealer_bust", "win", "dealer_blackjack", "bust"].map((outcome) => [
    outcomeWords({ outcome }),
    outcomeReason({ outcome }),
  ]);
  assert.deepEqual(said, [
    ["Win", "Blackjack"],
    ["Win", "Twenty-one"],
    ["Win", "Dealer bust"],
    ["Win", ""],
    ["Lose", "Dealer blackjack"],
    ["Bust", ""],
  ]);
});

test("with three hands, the title names those that won, unless all did", () => {
  const [won, lost, natural] = [hand(20, "win", 10), hand(17, "lose", -10), hand(21, "blackjack", 15)];
  const titleOf = (...hands) =>
    headline(
      19,
      hands.map((each, box) => ({ ...player("Ann", each), box })),
      "party",
      3,
    ).title;
  assert.equal(titleOf(lost, won, lost), "Hand B wins!");
  assert.equal(titleOf(won, lost, won), "Hands A and C win!");
  assert.equal(titleOf(won, lost, natural), "Blackjack for hand C!");
  assert.equal(titleOf(won, won, won), "20 beats the dealer’s 19");
});
