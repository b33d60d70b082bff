// The ledger's dialog: where everyone's money went, and the house's side of it.

import { setUpSheet } from "../../../shared/dom/dialogs.js";
import { byId, drawList, make, messageOf, setText, showProblem, within } from "../../../shared/dom/dom.js";
import { makeLineChart } from "../../../shared/dom/line_chart.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { request } from "../../../shared/server/api.js";
import { loadStyles } from "../../../shared/server/on_demand.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { dollars, locale, say, signedDollars } from "../../../shared/wording/words.js";
import { downloadOnClick, ledgerAddress } from "../download_link.js";
import { ownFirstInACrowd } from "./decision_review.js";
import { cutWords, followStandings, nightName } from "./following_standings.js";

/** @import {Names} from "../../../shared/people/names.js" */
/** @import {NightChart, Period, Standing} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** @param {Element} row @param {Standing | Period} totals @param {number} net */
function drawTotals(row, { bought_in, cashed_out, on_table, rounds }, net) {
  const cells = row.querySelectorAll("td");
  [
    ...[bought_in, cashed_out, on_table].map(dollars),
    rounds.toLocaleString(locale(), { numberingSystem: "latn" }),
    signedDollars(net),
  ].forEach((text, place) => setText(cells[place], text));
  cells[4].className = `net ${toneOf(net)}`;
}

/** Everyone's net through the night. @param {NightChart} chart @param {Names} names */
function drawNightChart({ rounds, lines: players }, names) {
  if (rounds.length < 2 || !players.length) return byId("night-chart").replaceChildren();
  const ranges = players.map((each) =>
    say("ledger.range", { name: names.labelOf(each), low: Math.min(...each.nets), high: Math.max(...each.nets) }),
  );
  const lines = players.map((each) => ({
    labelOf: (/** @type {number} */ longest) => names.labelOf(each, longest),
    amounts: each.nets,
  }));
  const description = say("ledger.chart", { ranges: ranges.join("; ") });
  byId("night-chart").replaceChildren(makeLineChart({ rounds, lines, start: 0, worded: signedDollars, description }));
}

function makeAccount() {
  const heading = make("th", { colSpan: 5, scope: "rowgroup" }, makeName());
  return make("tbody", "", make("tr", "", heading), make("tr", "", ...Array.from({ length: 5 }, () => make("td"))));
}

/** @param {Session} session */
export function setUpLedger(session) {
  const sheet = setUpSheet("ledger", () => load());
  const [table, footer] = [byId("ledger-table"), within(byId("ledger-table"), "tfoot")];
  // Apart from the table, whose head and foot are its children too.
  const accounts = make("div");
  const [tonight, always] = sheet.querySelectorAll(".periods button");
  const { nightChart, ledger: shown } = session.sheets;
  const report = (/** @type {string} */ problem) => showProblem(sheet, problem);

  /** @param {number} rounds */
  async function chart(rounds) {
    if (nightChart.loadedAtRound === (nightChart.loadedAtRound = rounds)) return;
    try {
      const [lines] = await Promise.all([
        request("GET api/tables/{code}/chart", { code: session.code }),
        loadStyles("shared/line_chart.css"),
      ]);
      if (nightChart.loadedAtRound === rounds) drawNightChart(lines, session.names);
    } catch (error) {
      nightChart.loadedAtRound = -1;
      report(messageOf(error));
    }
  }

  function draw() {
    const { latest, allTime } = shown;
    tonight.setAttribute("aria-pressed", String(!allTime));
    always.setAttribute("aria-pressed", String(allTime));
    byId("ledger-cash-only").hidden = session.format.isForMoney;
    if (!latest) return;
    const period = allTime ? latest.all_time : latest.night;
    setText(tonight, nightName(latest));
    setText(byId("download-tonight"), say(latest.night_is_over ? "ledger.last_night_only" : "ledger.tonight_only"));
    accounts.append(...table.querySelectorAll("tbody"));
    drawList(accounts, ownFirstInACrowd(period.players, session), makeAccount, (account, standing) => {
      drawName(account, standing, session.names);
      drawTotals(account, standing, standing.net);
    });
    footer.before(...accounts.children);
    drawTotals(byId("everyone"), period, -period.house);
    setText(byId("ledger-more"), cutWords(period));
    setText(byId("house-net"), signedDollars(period.house));
    byId("night-chart").hidden = allTime;
    chart(latest.all_time.rounds);
  }

  downloadOnClick(byId("download-ledger"), sheet).setAttribute("href", ledgerAddress(session.watchCode));
  downloadOnClick(byId("download-tonight"), sheet).setAttribute("href", ledgerAddress(session.watchCode, "latest"));
  for (const choice of [tonight, always]) {
    choice.addEventListener("click", () => {
      shown.allTime = choice === always;
      draw();
    });
  }
  const load = followStandings(session, shown, () => sheet.open, draw, report);
}
