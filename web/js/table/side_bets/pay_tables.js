// What each side bet pays, and its house edge, under the rules.

import { byId, make } from "../../shared/dom/dom.js";
import { sideBetName } from "../../shared/wording/side_bet_words.js";
import { percent, say, sayIfKnown } from "../../shared/wording/words.js";

/** @import {RuleLine} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const SMALLEST_SIDE_BET = 100;

/** @param {string} heading @param {string} figure */
const makeRow = (heading, figure) => make("tr", "", make("th", { scope: "row" }, heading), make("td", "", figure));

/** @param {RuleLine} line */
function makePayTable({ key, params: { edge_per_100k, ...pays } }) {
  const bet = key.replace("side_", "");
  const best = Object.entries(pays).sort(([, one], [, other]) => Number(other) - Number(one));
  const judgedBy = make("span", "small-print", sayIfKnown(`side.judged_${bet}`) ?? "");
  return make(
    "table",
    "",
    make("caption", "", make("b", "", sideBetName(bet)), " ", judgedBy),
    make("tbody", "", ...best.map(([hit, odds]) => makeRow(sayIfKnown(`side.row_${hit}`) ?? hit, `${odds}:1`))),
    make("tfoot", "", makeRow(say("side.house_edge"), percent(Number(edge_per_100k) / 100_000, 3))),
  );
}

/** @param {Session} session */
export function showPayTables(session) {
  const section = make("section", { id: "pay-tables" });
  byId("all-rules").after(section);
  /** @param {RuleLine[]} rules */
  function draw(rules) {
    const lines = rules.filter(({ key }) => key.startsWith("side_"));
    section.hidden = !lines.length;
    section.replaceChildren(
      make("h3", "", say("side.title")),
      make("p", "small-print", say("side.terms", { low: SMALLEST_SIDE_BET })),
      ...lines.map(makePayTable),
    );
  }
  draw(session.latest.rule_lines);
  byId("open-rules").addEventListener("click", () => draw(session.state.rule_lines));
  session.on("event", ({ event, after }) => event.type === "rules" && draw(after.rule_lines));
}
