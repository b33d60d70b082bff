// What each side bet pays, and its house edge, under the rules.

import { HITS, SIDE_BETS } from "../../languages/en.js";
import { byId, make } from "../../shared/dom.js";

/** @import {RuleLine} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @type {Record<string, string>} */
const JUDGED_ON = { pairs: "Your first two cards are of one rank.", poker: "Your first two cards and the dealer’s upcard make a poker hand. An ace is high or low." };
const TERMS = "Each is from $1 up to your bet, and pays for the best that fits, whatever becomes of your hand.";

/** @param {string} heading @param {string} figure */
const makeRow = (heading, figure) => make("tr", "", Object.assign(make("th", "", heading[0].toUpperCase() + heading.slice(1)), { scope: "row" }), make("td", "", figure));

/** @param {RuleLine} line */
function makePayTable({ key, params: { edge_per_100k, ...pays } }) {
  const bet = key.replace("side_", "");
  const best = Object.entries(pays).sort(([, one], [, other]) => Number(other) - Number(one));
  return make(
    "table",
    "",
    make("caption", "", make("b", "", SIDE_BETS[bet]), " ", make("span", "small-print", JUDGED_ON[bet])),
    make("tbody", "", ...best.map(([hit, odds]) => makeRow(HITS[hit], `${odds}:1`))),
    make("tfoot", "", makeRow("House edge", `${(Number(edge_per_100k) / 1000).toFixed(3)}%`)),
  );
}

/** @param {Session} session */
export function showPayTables(session) {
  const section = Object.assign(make("section"), { id: "pay-tables" });
  byId("all-rules").after(section);
  /** @param {RuleLine[]} rules */
  function draw(rules) {
    const lines = rules.filter(({ key }) => key.startsWith("side_"));
    section.hidden = !lines.length;
    section.replaceChildren(make("h3", "", "Side bets"), make("p", "small-print", TERMS), ...lines.map(makePayTable));
  }
  draw(session.latest.rule_lines);
  byId("open-rules").addEventListener("click", () => draw(session.state.rule_lines));
  session.on("event", ({ event, after }) => event.type === "rules" && draw(after.rule_lines));
}
