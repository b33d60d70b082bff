import assert from "node:assert/strict";
import { test } from "node:test";
import { WORDS } from "../../../web/js/languages/en.js";
import { Refusal, refusalFrom } from "../../../web/js/shared/wording/refusals.js";
import { rulesInWords } from "../../../web/js/table/derived/rule_wording.js";
import { formatFor } from "../../../web/js/table/formats/formats.js";
import { layoutFor } from "../../../web/js/table/layouts/layouts.js";
import { SeatNews } from "../../../web/js/table/state/seat_news.js";
import { fromPython, seatWith } from "../support.mjs";

const { refusals, rules } = fromPython().words;
const [FELT, PARTY] = ["seats", "party"].map((turn_order) => layoutFor({ rules: { turn_order } }));
const UNEXPECTED = WORDS["refusal.unexpected"];

test("every refusal of the server's has words, from the parameters that it is sent with, and no programmer's term", () => {
  assert.ok(refusals.length > 50);
  for (const { key, params } of refusals) {
    const { message } = new Refusal(
      "code",
      key,
      Object.fromEntries(params.map((name) => [name, name === "field" ? "max_bet" : 500])),
    );
    assert.notEqual(message, UNEXPECTED, key);
    assert.doesNotMatch(message, /undefined|NaN|_|cents|printable|token|Redis/, key);
  }
});

test("a refusal that the page does not know never shows the server's message", () => {
  assert.equal(refusalFrom({ code: "new_code", message: "max_bet, given in cents" }).message, UNEXPECTED);
});

test("the page words each rule as the server does, from its key alone", () => {
  for (const { rule_lines, rules_in_words } of rules) {
    const notOfTheShuffle = (lines) => lines.filter((line) => !line.includes("shuffled"));
    assert.deepEqual(notOfTheShuffle(rulesInWords({ rule_lines, seats: [] }, FELT)), notOfTheShuffle(rules_in_words));
    assert.ok(rulesInWords({ rule_lines, seats: [] }, FELT).every((line) => line.includes(" ")));
  }
});

test("the shuffle is told as it works out for those seated", () => {
  const told = (decks, below, players) =>
    rulesInWords(
      {
        rule_lines: [{ key: "shuffle", params: { decks, below, per_hand: 6 } }],
        seats: Array(players).fill({}),
      },
      FELT,
    )[0];
  assert.equal(told(1, 12, 1), "1 deck, shuffled below 12 cards");
  assert.equal(told(1, 12, 3), "1 deck, shuffled below 24 cards with 3 playing");
  assert.equal(told(1, 12, 7), "1 deck, shuffled for every round with 7 playing");
  assert.equal(told(6, 78, 7), "6 decks, shuffled below 78 cards");
  assert.equal(told(1, 416, 1), "1 deck, shuffled for every round");
});

test("a party counts as at most four hands for the shuffle", () => {
  const told = (decks, below) =>
    rulesInWords(
      {
        rule_lines: [
          { key: "shuffle", params: { decks, below, per_hand: 6 } },
          { key: "party", params: {} },
        ],
        seats: Array(100).fill({}),
      },
      PARTY,
    )[0];
  assert.equal(told(1, 12), "1 deck, shuffled below 30 cards with 100 playing");
  assert.equal(told(6, 78), "6 decks, shuffled below 78 cards");
});

const EMPTY = { rules: { turn_order: "seats" }, seats: [null], queue: [], invite: 0, locked: false };

function newsAfter(before, after, events = []) {
  const news = new SeatNews();
  const follow = (state, events) => news.follow(state, events, "ann", { ...layoutFor(state), ...formatFor(state) });
  follow({ ...EMPTY, ...before }, []);
  follow({ ...EMPTY, ...after }, events);
  return news.text;
}

test("a seat that is gone is explained, with what went to the bankroll", () => {
  const [seated, left] = [{ seats: [seatWith()] }, { type: "leave", seat: 0, amount: 52_000 }];
  assert.equal(newsAfter(seated, {}, [left]), "You have left your seat. $520 went back to your bankroll.");
  assert.match(newsAfter(seated, {}, [{ type: "idle", player: "ann" }, left]), /idle minutes\. \$520 went back/);
  assert.match(newsAfter(seated, {}, [{ type: "removed", player: "bob" }, left]), /^You have left/);
  assert.match(newsAfter(seated, {}), /while you were away\. Your chips are back/);
  assert.equal(newsAfter({}, {}, [left]), "");
});

test("a place in the queue that is gone is explained, unless it became a seat", () => {
  const queueing = { queue: [{ player: "ann" }] };
  const told = [{ locked: true }, { invite: 1 }, {}, { seats: [seatWith()] }].map((after) =>
    newsAfter(queueing, after),
  );
  assert.deepEqual(
    told.map((text) => /locked|replaced|lapsed|^$/.exec(text)[0]),
    ["locked", "replaced", "lapsed", ""],
  );
});
