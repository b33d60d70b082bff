// The dialog with the basic-strategy chart for the table's rules.

import { addSheet, setUpSheet } from "../../shared/dom/dialogs.js";
import { byId, make, setText, showProblem } from "../../shared/dom/dom.js";
import { edgeWords, strategyFor } from "../../shared/server/house_edge.js";
import { say } from "../../shared/wording/words.js";

/** @import {Chart, Rules} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

// The server's rows run from the ace; charts are read with it last.
const UPCARDS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];
const MOVES = /** @type {const} */ (["hit", "stand", "double", "split", "surrender"]);
const MARKUP = `
  <dialog id="strategy" data-say-heading="page.strategy.title">
    <p id="strategy-key"></p>
    <p class="problem" role="alert"></p>
    <div id="strategy-tables" role="group" data-say-aria-label="page.strategy.tables" tabindex="0"></div>
    <p id="strategy-edge" role="status"></p>
    <p class="small-print">
      <span id="strategy-note"></span>
      <span id="strategy-fallbacks" data-say="page.strategy.fallbacks"></span>
      <span id="strategy-insurance" data-say="page.strategy.insurance"></span>
    </p>
  </dialog>`;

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
function drawChart({ hard, soft, pairs, house_edge }) {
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

/**
 * Add the dialog, which the button `#open-strategy` opens.
 * @param {string} note whose rules they are @param {{shownFor: string}} strategy the rules on show, as JSON
 * @param {() => {rules: Rules, code?: string}} source the rules now, and the table that has them
 */
export function addChartSheet(note, strategy, source) {
  addSheet(MARKUP);
  setText(byId("strategy-note"), note);
  async function load() {
    const { rules, code } = source();
    const asked = JSON.stringify(rules);
    if (asked === strategy.shownFor) return;
    strategy.shownFor = asked;
    byId("strategy-tables").replaceChildren();
    byId("strategy-insurance").hidden = !rules.insurance;
    setText(byId("strategy-edge"), say("strategy.working"));
    try {
      const chart = await strategyFor(rules, code);
      if (asked === strategy.shownFor) drawChart(chart);
    } catch (error) {
      strategy.shownFor = "";
      setText(byId("strategy-edge"), "");
      showProblem(sheet, error);
    }
  }
  const sheet = setUpSheet("strategy", load);
  return { sheet, load };
}

/** @param {Session} session */
export function setUpStrategy(session) {
  const source = () => ({ rules: session.latest.rules, code: session.code });
  const { sheet, load } = addChartSheet(say("page.strategy.note"), session.sheets.strategy, source);
  session.on("draw", (state) => {
    const isOpen = session.format.allowsChart(state);
    byId("open-strategy").hidden = !isOpen;
    if (!isOpen) sheet.close();
  });
  session.on("event", ({ event }) => event.type === "rules" && sheet.open && load());
}
