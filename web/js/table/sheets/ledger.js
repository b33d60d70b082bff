// The ledger's dialog: where everyone's money went, and the house's side of it.

import { dollars, signedDollars, toneOf } from "../../shared/amounts.js";
import { SITE, request } from "../../shared/api.js";
import { byId, drawList, make, messageOf, setText, within } from "../../shared/dom.js";
import { loadStyles, onDemand } from "../../shared/load_later.js";
import { drawName, makeName } from "../felt/nameplate.js";
import { ownFirstInACrowd } from "./decision_review.js";
import { downloadOnClick } from "./download_link.js";
import { setUpPeriodSheet } from "./standings.js";

/** @import {Period, Standing} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @param {Element} row @param {Standing | Period} totals @param {number} net */
function drawTotals(row, { bought_in, cashed_out, on_table, rounds }, net) {
  const cells = row.querySelectorAll("td");
  [...[bought_in, cashed_out, on_table].map(dollars), rounds.toLocaleString("en-US"), signedDollars(net)].forEach((text, place) => setText(cells[place], text));
  cells[4].className = `net ${toneOf(net)}`;
}

function makeAccount() {
  const heading = Object.assign(make("th", "", makeName()), { colSpan: 5, scope: "rowgroup" });
  return make("tbody", "", make("tr", "", heading), make("tr", "", ...Array.from({ length: 5 }, () => make("td"))));
}

/** @param {Session} session */
export function setUpLedger(session) {
  const [table, footer] = [byId("ledger-table"), within(byId("ledger-table"), "tfoot")];
  // Apart from the table, whose head and foot are its children too.
  const accounts = make("div");
  const { nightChart } = session.sheets;
  const styles = onDemand(() => loadStyles("ledger.css").then(() => (table.hidden = false)));
  table.hidden = true;
  byId("open-ledger").addEventListener("click", styles);

  /** @param {number} rounds */
  async function chart(rounds) {
    if (nightChart.loadedAtRound === (nightChart.loadedAtRound = rounds)) return;
    try {
      const lines = await request("GET api/tables/{code}/chart", { code: session.code });
      // Kept out of the first load, and asked for only once the server has answered.
      const [{ drawNightChart }] = await Promise.all([import("./night_chart.js"), styles()]);
      if (nightChart.loadedAtRound === rounds) drawNightChart(byId("night-chart"), lines, session.names);
    } catch (error) {
      nightChart.loadedAtRound = -1;
      setText(within(byId("ledger"), ".problem"), messageOf(error));
    }
  }

  downloadOnClick(byId("download-ledger"), byId("ledger")).setAttribute("href", new URL(`api/tables/${session.watchCode}/ledger.csv`, SITE).href);
  setUpPeriodSheet(session, "ledger", (period, standings) => {
    accounts.append(...table.querySelectorAll("tbody"));
    drawList(accounts, ownFirstInACrowd(period.players, session), makeAccount, (account, standing) => {
      drawName(account, standing, session.names);
      drawTotals(account, standing, standing.net);
    });
    footer.before(...accounts.children);
    drawTotals(byId("everyone"), period, -period.house);
    setText(byId("house-net"), signedDollars(period.house));
    byId("night-chart").hidden = period !== standings.night;
    chart(standings.all_time.rounds);
  });
}
