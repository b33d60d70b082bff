// The contest's part of the Rules sheet.

import { byId, drawLines, make } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";
import { contestRuleLines } from "./contest_wording.js";

/** @import {Session} from "../../state/session.js" */

/** @param {Session} session */
export function showContestRules(session) {
  const [own, tables] = [say("contest.rules_heading"), say("contest.table_rules_heading")];
  const lines = make("ul");
  const node = make("div", { hidden: true }, make("h3", "", own), lines, make("h3", "", tables));
  byId("all-rules").before(node);
  session.on("drawFormat", ({ contest, rule_lines }) => {
    node.hidden = !contest;
    drawLines(lines, contest ? contestRuleLines(contest) : []);
    // The table's list leaves out the side bets. A contest has its own limits, and no buy-in.
    const listed = rule_lines.filter(({ key }) => !key.startsWith("side_"));
    for (const [place, line] of byId("all-rules").querySelectorAll("li").entries())
      line.hidden = Boolean(contest && /^(bets$|buy_in)/.test(listed[place]?.key));
  });
}
