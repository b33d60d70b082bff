import assert from "node:assert/strict";
import { test } from "node:test";
import { headlineInWords } from "../../../../web/js/table/derived/round_headline.js";
import { roundStory } from "../../../../web/js/table/derived/round_story.js";
import { layoutFor } from "../../../../web/js/table/layouts/layouts.js";
import { followStories } from "../../../../web/js/table/notices/stories.js";
import { seatWith, tableWith } from "../../support.mjs";

const NAMES = { labelOf: ({ name }) => name };

/** From everyone's dollars, cut to the 30 rows that a page has. */
function places(dollars, teams = []) {
  const all = Object.entries(dollars).sort((one, other) => other[1] - one[1]);
  const rows = all.slice(0, 30).map(([name, amount]) => {
    const place = 1 + all.findIndex((each) => each[1] === amount);
    return { player: name, name, place, amount, score: `$${amount}` };
  });
  return { rows, count: all.length, teams: teams.map(([name, place]) => ({ team: name, name, place })) };
}
const inWords = (story) => headlineInWords(story).replace(/[\u2068\u2069]/g, "");
const told = (before, after, lone = []) =>
  inWords(roundStory({ before: places(before), after: places({ ...before, ...after }) }, lone, NAMES));

const FOUR = { Ann: 900, Bo: 800, Cy: 700, Di: 600 };
const crowdOf = (dollarsOf) => Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`G${n}`, dollarsOf(n)]));
const CROWD = crowdOf((number) => 1000 - number);

for (const [rule, words, before, after] of [
  ["a new leader is news", "Cy takes the lead! · Up from 3rd, with $950", FOUR, { Cy: 950 }],
  ["a leader who stays is not", "", FOUR, { Ann: 2000 }],
  ["drawing level is not leading", "", FOUR, { Bo: 900 }],
  ["breaking a tie is", "Bo takes the lead! · Alone at the top, with $950", { ...FOUR, Bo: 900 }, { Bo: 950 }],
  ["a comeback reaches the top from the lower half", "What a comeback, Di! · From 4th to 2nd", FOUR, { Di: 850 }],
  ["one place is no comeback", "", FOUR, { Cy: 850 }],
  ["nor is losing less than the others", "", FOUR, { Bo: 100, Cy: 100, Di: 500 }],
  ["a leader comes before a comeback", "Cy takes the lead! · Up from 3rd, with $990", FOUR, { Cy: 990, Di: 950 }],
  [
    "a crowd's leader may be unlisted",
    "G99 takes the lead! · From outside the top 20, with $2000",
    CROWD,
    { G99: 2000 },
  ],
  ["so may its comeback", "What a comeback, G99! · From outside the top 20 to 2nd", CROWD, { G0: 3000, G99: 2000 }],
  [
    "who may have been level first did not climb",
    "G99 takes the lead! · Alone at the top, with $9",
    crowdOf(() => 5),
    { G99: 9 },
  ],
])
  test(rule, () => assert.equal(told(before, after), words));

test("a new leading team comes first, unless it is only level", () => {
  const before = places(FOUR, Object.entries({ Reds: 1, Blues: 2 }));
  const after = (teams) =>
    inWords(roundStory({ before, after: places({ ...FOUR, Bo: 950 }, Object.entries(teams)) }, [], NAMES));
  assert.match(after({ Blues: 1, Reds: 2 }), /^New leading team: Blues!/);
  assert.match(after({ Blues: 1, Reds: 1 }), /^Bo takes the lead!/);
});

const holding = (name, total, cards, net, fields) =>
  seatWith({ name, box: 0, bet: 10, net, hands: [{ cards: Array(cards), total, bet: Math.abs(net), net }], ...fields });
const [BO, CY] = ["Bo", "Cy"].map((name) => holding(name, 16, 2, -10));

function dare(...seats) {
  const state = tableWith({ seats, rules: { turn_order: "party", boxes: 2 } });
  return inWords(roundStory(null, layoutFor(state).loneWinners(state), NAMES));
}

test("whoever alone beats the dealer with a box's cards has dared", () => {
  const onAnother = holding("Di", 20, 2, 10, { box: 1 });
  assert.equal(
    dare(holding("Ann", 21, 3, 10), BO, CY, onAnother),
    "Ann dared, and won! · Hit to 21: the only win among 3 with those cards",
  );
  assert.match(dare(holding("Ann", 21, 3, 20), BO, CY), /· Doubled: /);
  assert.equal(dare(holding("Ann", 21, 3, 10), BO, onAnother), "");
  assert.equal(dare(holding("Ann", 21, 3, 10), holding("Ed", 21, 3, 10), BO), "");
  // A side bet's win is no dare, and its loss does not leave another who won the hand alone.
  assert.equal(dare({ ...BO, net: 50 }, CY, CY), "");
  assert.equal(dare(holding("Ann", 21, 3, 10), { ...holding("Ed", 21, 3, 10), net: -5 }, BO), "");
});

test("a crowd's lone winner is named, though their seat is not shown", () => {
  const boxes = [{ players: 67, lone_winner: holding("Ann", 12, 2, 10) }];
  const state = tableWith({ rules: { turn_order: "party" }, crowd: { boxes } });
  assert.match(inWords(roundStory(null, layoutFor(state).loneWinners(state), NAMES)), /^Ann.*Stood on 12.*among 67/);
});

/** The story of the last of these, on a page that has seen only them. */
function afterSeeing(...rankings) {
  const session = { ending: {}, ways: { layoutFor }, names: { shortLabelOf: NAMES.labelOf }, on() {} };
  followStories(session);
  return rankings
    .map(({ round, dollars = FOUR, isEarned = true, game = 1, result = null }) => {
      session.ranking = { ...places(dollars), round, isEarned };
      session.state = tableWith({ round, game, result });
      return inWords(session.ending.stories.of(session.state));
    })
    .pop();
}

test("a change is told only by a page that saw the round before, and not in the first round or the last", () => {
  const now = { round: 5, dollars: { ...FOUR, Bo: 950 } };
  assert.match(afterSeeing({ round: 4 }, now, now), /^Bo takes the lead/);
  assert.equal(afterSeeing(now), "");
  assert.equal(afterSeeing({ round: 3 }, now), "");
  assert.equal(afterSeeing({ round: 4, game: 0 }, now), "");
  assert.equal(afterSeeing({ round: 4, isEarned: false }, now), "");
  assert.equal(afterSeeing({ round: 4 }, { ...now, result: "id" }), "");
  assert.equal(afterSeeing({ round: 4 }, now, { ...now, round: 6 }), "");
});
