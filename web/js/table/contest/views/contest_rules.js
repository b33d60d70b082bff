// The contest's part of the Rules sheet.

import { byId, drawLines, make } from "../../../shared/dom.js";
import { say } from "../../../shared/wording/words.js";
import { contestRuleLines } from "../contest_wording.js";

/** @import {Session} from "../../state/session.js" */

export class ContestRules {
  #lines = make("ul");
  #node = Object.assign(
    make(
      "div",
      "",
      make("h3", "", say("contest.rules_heading")),
      this.#lines,
      make("h3", "", say("contest.table_rules_heading")),
    ),
    { hidden: true },
  );
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId("all-rules").before(this.#node);
  }

  /** @returns {void} */
  draw() {
    const { contest, rules, rule_lines } = this.#session.state;
    this.#node.hidden = !contest;
    drawLines(this.#lines, contest ? contestRuleLines(contest, rules.min_bet) : []);
    // The list leaves out the side bets. Nobody buys in to a contest.
    const listed = rule_lines.filter(({ key }) => !key.startsWith("side_"));
    byId("all-rules")
      .querySelectorAll("li")
      .forEach((line, place) => (line.hidden = Boolean(contest && listed[place]?.key.startsWith("buy_in"))));
  }
}
