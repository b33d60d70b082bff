// The dialog with the basic-strategy chart for the table's rules.

import { setUpSheet } from "../../shared/dom/dialogs.js";
import { byId, make, setText, showProblem } from "../../shared/dom/dom.js";
import { edgeWords, strategyFor } from "../../shared/server/house_edge.js";
import { say } from "../../shared/wording/words.js";

/** @import {Chart} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

// The server's rows run from the ace; charts are read with it last.
const UPCARDS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];
const MOVES = /** @type {const} */ (["hit", "stand", "double", "split", "surrender"]);

/** @param {number | string} points */
const rankOf = (points) => (Number(points) === 1 ? "A" : String(points));

/** @param {string} text @param {"row" | "col"} scope */
const heading = (text, scope) => make("th", { scope }, text);

/** @param {string} text @param {"row" | "col"} scope */
const rankHeading = (text, scope) => make("th", { scope, translate: false }, text);

/** @param {string[]} choices the best first */
function makeCell(choices) {
  const moves = /** @type {(typeof MOVES)[number][]} */ (choices);
  const fallback =
    moves[0] !== "split" && moves.length > 1 ? [make("small", "", say(`strategy.letter_${moves[1]}`))] : [];
  const spoken = moves.map((move) => say(`strategy.do_${move}`));
  const label = spoken.reduce((first, second) => say("strategy.or_else", { first, second }));
  return make("td", { className: moves[0], "aria-label": label }, say(`strategy.letter_${moves[0]}`), ...fallback);
}

/** Neighbouring totals that play alike, as one row. @param {Chart["hard"]} rows @returns {[string, string[][]][]} */
function merged(rows) {
  const totals = Object.keys(rows).map(Number);
  const alike = (/** @type {number} */ total) => JSON.stringify(rows[total]) === JSON.stringify(rows[total - 1]);
  const firsts = totals.filter((total) => !alike(total));
  return firsts.map((first, place) => {
    const last = (firsts[place + 1] ?? 22) - 1;
    return [first === last ? String(first) : `${first}–${last}`, rows[first]];
  });
}

/** @param {string} title @param {[string, string[][]][]} rows */
function makeTable(title, rows) {
  const head = make("tr", "", heading(title, "col"), ...UPCARDS.map((points) => rankHeading(rankOf(points), "col")));
  const body = rows.map(([label, cells]) =>
    make("tr", "", rankHeading(label, "row"), ...UPCARDS.map((points) => makeCell(cells[points - 1]))),
  );
  return make("table", "", make("thead", "", head), make("tbody", "", ...body));
}

/** @param {Chart} chart */
export function drawChart({ hard, soft, pairs, house_edge }) {
  /** @type {[string, string[][]][]} */
  const pairRows = UPCARDS.filter((points) => points in pairs).map((points) => [
    `${rankOf(points)},${rankOf(points)}`,
    pairs[points],
  ]);
  const tables = [makeTable(say("strategy.hard"), merged(hard)), makeTable(say("strategy.soft"), merged(soft))];
  if (pairRows.length) tables.push(makeTable(say("strategy.pair"), pairRows));
  byId("strategy-tables").replaceChildren(...tables);
  const used = [hard, soft, pairs].flatMap((rows) => /** @type {string[][][]} */ (Object.values(rows)).flat(2));
  const key = MOVES.filter((move) => used.includes(move));
  byId("strategy-key").replaceChildren(
    ...key.map((move) => make("span", "", make("b", move, say(`strategy.letter_${move}`)), ` ${say(`move.${move}`)}`)),
  );
  byId("strategy-fallbacks").hidden = !used.some((move) => move === "double" || move === "surrender");
  setText(byId("strategy-edge"), edgeWords(house_edge));
}

/** @param {Session} session */
export function setUpStrategy(session) {
  const { strategy } = session.sheets;
  async function load() {
    const asked = JSON.stringify(session.latest.rules);
    if (asked === strategy.shownFor) return;
    strategy.shownFor = asked;
    byId("strategy-tables").replaceChildren();
    byId("strategy-insurance").hidden = !session.latest.rules.insurance;
    setText(byId("strategy-edge"), say("strategy.working"));
    try {
      const chart = await strategyFor(session.latest.rules, session.code);
      if (asked === strategy.shownFor) drawChart(chart);
    } catch (error) {
      strategy.shownFor = "";
      setText(byId("strategy-edge"), "");
      showProblem(sheet, error);
    }
  }
  const sheet = setUpSheet("strategy", load);
  session.on("draw", (state) => {
    const isOpen = session.format.allowsChart(state);
    byId("open-strategy").hidden = !isOpen;
    if (!isOpen) sheet.close();
  });
  session.on("event", ({ event }) => event.type === "rules" && sheet.open && load());
}
