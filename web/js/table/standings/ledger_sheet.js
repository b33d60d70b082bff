// The ledger's dialog: where everyone's money went, and the house's side of it.

import { toneOf } from "../../shared/amounts.js";
import { request } from "../../shared/api.js";
import { setUpSheet } from "../../shared/dialogs.js";
import { byId, drawList, make, messageOf, setText, within } from "../../shared/dom.js";
import { loadStyles } from "../../shared/load_later.js";
import { dollars, locale, say, signedDollars } from "../../shared/wording/words.js";
import { drawName, makeName } from "../felt/nameplate.js";
import { downloadOnClick, ledgerAddress } from "../sheets/download_link.js";
import { follow, nightName } from "../sheets/standings.js";
import { ownFirstInACrowd } from "./decision_review.js";
import { drawNightChart } from "./night_chart.js";

/** @import {Period, Standing} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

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

function makeAccount() {
  const heading = Object.assign(make("th", "", makeName()), { colSpan: 5, scope: "rowgroup" });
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
  const report = (/** @type {string} */ problem) => setText(within(sheet, ".problem"), problem);

  /** @param {number} rounds */
  async function chart(rounds) {
    if (nightChart.loadedAtRound === (nightChart.loadedAtRound = rounds)) return;
    try {
      const [lines] = await Promise.all([
        request("GET api/tables/{code}/chart", { code: session.code }),
        loadStyles("shared/line_chart.css"),
      ]);
      if (nightChart.loadedAtRound === rounds) drawNightChart(byId("night-chart"), lines, session.names);
    } catch (error) {
      nightChart.loadedAtRound = -1;
      report(messageOf(error));
    }
  }

  function draw() {
    const { latest, allTime } = shown;
    tonight.setAttribute("aria-pressed", String(!allTime));
    always.setAttribute("aria-pressed", String(allTime));
    byId("ledger-cash-only").hidden = !session.state.contest;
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
    setText(byId("house-net"), signedDollars(period.house));
    byId("night-chart").hidden = allTime;
    chart(latest.all_time.rounds);
  }

  for (const [id, night] of [
    ["download-ledger", ""],
    ["download-tonight", "latest"],
  ]) {
    downloadOnClick(byId(id), sheet).setAttribute("href", ledgerAddress(session.watchCode, night));
  }
  for (const choice of [tonight, always]) {
    choice.addEventListener("click", () => {
      shown.allTime = choice === always;
      draw();
    });
  }
  const load = follow(session, shown, () => sheet.open, draw, report);
}
