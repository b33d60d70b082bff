import assert from "node:assert/strict";
import { test } from "node:test";
import { headlineInWords } from "../../../../web/js/table/derived/round_headline.js";
import { whatSecondNeeds } from "../../../../web/js/table/formats/contest/last_round.js";
import { tableWith } from "../../support.mjs";

const row = (name, dollars, bets = 4) => ({ player: name, name, chips: dollars * 100, bets });

function told(places, { pays = "3:2", played = 4, crowd = null, reader } = {}) {
  const rules = { min_bet: 100_000, max_bet: 300_000, blackjack_pays: pays };
  const state = tableWith({ rules, crowd, contest: { status: "running", rounds: 5, played, places } });
  return headlineInWords(whatSecondNeeds(state, { labelOf: ({ name }) => name }, reader));
}
const way = (first, second, options) => told([row("Ann", first), row("Bo", second)], options).split(" · ")[1];

test("second place is told its gap, and the least bet within the limits that passes the leader", () => {
  assert.equal(
    told([row("Ann", 6772.5), row("Bo", 5000), row("Cy", 10)]),
    "Bo needs $1,772.50 to catch Ann · A $1,773 win would do it, unless Ann wins too",
  );
  assert.match(way(5010, 5000), /^A \$1,000 win/);
  assert.match(way(7999, 5000), /^A \$3,000 win/);
});

test("where the largest bet would at best draw level, it takes a blackjack at the table's payout", () => {
  assert.match(way(8000, 5000), /^A blackjack on \$2,001 /);
  assert.match(way(8000, 5000, { pays: "6:5" }), /^A blackjack on \$2,501 /);
  assert.match(way(9000, 5000), /^A blackjack on \$2,667 /);
  assert.equal(way(9000, 5000, { pays: "6:5" }), "An ordinary win is not enough, unless Ann loses");
  assert.match(way(9500, 5000), /^An ordinary win/);
});

test("nobody is told to bet more than they have", () => {
  assert.match(way(3000, 1400.5), /^A blackjack on \$1,067 /);
  assert.match(way(4000, 1400.5), /^An ordinary win/);
});

test("a shared place is told as shared", () => {
  assert.match(told([row("Ann", 6000), row("Bo", 5000), row("Cy", 5000)]), /^Bo and Cy need \$1,000 to catch Ann/);
  assert.match(told([row("Ann", 6000), row("Bo", 6000, 3)]), /^Ann and Bo are level at the top · \$6,000 each/);
  const level = Array.from({ length: 29 }, (_, number) => row(`G${number}`, 5000));
  assert.match(told([row("Ann", 6000), ...level]), /^G0, G1 and 27 others need/);
  assert.match(told([row("Ann", 6000), ...level], { crowd: { placed: 200 } }), /^G0, G1 and many others need/);
});

test("nothing is told before the last round, or without a rival who has played", () => {
  assert.equal(told([row("Ann", 6000), row("Bo", 5000)], { played: 3 }), "");
  assert.equal(told([row("Ann", 6000)]), "");
  assert.equal(told([row("Ann", 4000), row("Bo", 5000, 0)]), "");
});

test("a phone speaks to its player, and only a chaser is told what to bet", () => {
  const to = (reader) => told([row("Ann", 6000), row("Bo", 5000), row("Cy", 10)], { reader });
  assert.equal(to("Bo"), "You need $1,000 to catch Ann · A $1,001 win would do it, unless Ann wins too");
  assert.equal(to("Ann"), "Bo needs $1,000 to catch you");
  assert.equal(to("Cy"), "Bo needs $1,000 to catch Ann");
});
