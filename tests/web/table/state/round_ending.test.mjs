import assert from "node:assert/strict";
import { test } from "node:test";
import { headlineInWords } from "../../../../web/js/table/derived/round_headline.js";
import { RoundEnding } from "../../../../web/js/table/state/round_ending.js";
import { tableWith } from "../../support.mjs";

const WON = { title: "Twenty-one!", line: "Ann wins $500", moment: null };

function endingOf({ isSecret }) {
  return new RoundEnding({
    state: tableWith({ phase: "result", dealer: { cards: ["TH", "8H"], total: 18 } }),
    stage: { isSecret },
    format: { endWords: () => "The contest is over" },
    ways: { layoutFor: () => ({ headline: () => WON }) },
    on() {},
  });
}

test("a contest's last round names nobody while its winner is a secret", () => {
  assert.equal(headlineInWords(endingOf({ isSecret: true }).headline), "The dealer has 18 · The contest is over");
  assert.equal(endingOf({ isSecret: false }).headline, WON);
});

test("the coming round's news waits for a story, and for no other headline", () => {
  const [ending, coming, story] = [endingOf({ isSecret: false }), { title: "Last round!" }, { moment: "story" }];
  assert.equal(ending.news, WON);
  ending.preview = () => coming;
  assert.equal(ending.news, coming);
  ending.stories = { of: () => story };
  assert.equal(ending.news, story);
});
