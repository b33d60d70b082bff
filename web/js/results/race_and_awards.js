// How a result came about: the race as a chart, and the awards.

import { make } from "../shared/dom/dom.js";
import { makeLineChart } from "../shared/dom/line_chart.js";
import { say } from "../shared/wording/words.js";
import { featOf, namesInWords, scoreOf, tellingAwards } from "./result_words.js";

/** @import {Showing} from "./place_views.js" */

const LEADERS_CHARTED = 5;
const LONG_LIST = 16;

/** Nothing if its rounds were no longer kept. @param {Showing} showing */
export function makeRace({ result, names, me, isTv }) {
  const charted = result.places.filter(
    ({ player }, row) => (row < LEADERS_CHARTED || player === me) && result.race[player],
  );
  if (result.race_rounds.length < 2 || !charted.length) return [];
  const worded = (/** @type {number} */ score) => scoreOf(result, score);
  const lines = charted.map((each) => ({
    labelOf: (/** @type {number} */ longest) => (each.player === me ? say("you") : names.labelOf(each, longest)),
    amounts: result.race[each.player],
    isMine: each.player === me,
  }));
  const ranges = charted.map((each, row) =>
    say("result.race_range", {
      name: names.labelOf(each),
      low: worded(Math.min(...lines[row].amounts)),
      high: worded(Math.max(...lines[row].amounts)),
    }),
  );
  const description = say("result.race_description", { ranges: ranges.join("; ") });
  const chart = makeLineChart({
    rounds: result.race_rounds,
    lines,
    start: result.chips,
    worded,
    description,
    isLarge: isTv,
  });
  return [make("div", "result-card result-race", make("h3", "", say("result.race")), chart)];
}

/** @param {string} title @param {string} who @param {string} feat */
function makeAward(title, who, feat) {
  const winners = make("b", who.length > LONG_LIST ? "award-winners lengthy" : "award-winners", who);
  return make("li", "result-card", make("h3", "", title), winners, make("span", "award-feat", feat));
}

/** @param {HTMLElement} list @param {Showing} showing */
export function drawAwards(list, { result, names }) {
  list.replaceChildren(
    ...tellingAwards(result).map((award) =>
      makeAward(say(`award.${award.kind}`), namesInWords(award.players, names), featOf(award)),
    ),
  );
  if (result.judging) list.append(makeAward(say("award.best_play"), "…", say("award.judging")));
}
