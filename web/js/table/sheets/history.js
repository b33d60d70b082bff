// The dialog that goes back through a table's nights, contests and rounds. What draws them is loaded when it is first wanted.

import { SITE, request } from "../../shared/api.js";
import { setUpSheet, showSheet } from "../../shared/dialogs.js";
import { byId, messageOf, setText, within } from "../../shared/dom.js";
import { loadModule, loadStyles, onDemand } from "../../shared/load_later.js";
import { downloadOnClick } from "./download_link.js";

/** @import {Session} from "../state/session.js" */

const RESULTS_A_PAGE = 50;
// A party's round is many times the size of a table's.
const PARTY_ROUNDS_A_PAGE = 10;

/** @param {Session} session @param {URL} site */
export function setUpHistory(session, site) {
  const [list, { history: listed, pastResults }] = [byId("rounds"), session.sheets];
  const report = (/** @type {unknown} */ error) => setText(within(sheet, ".problem"), messageOf(error));

  function drawTabs() {
    const showsResults = Boolean(pastResults.oldest) && !listed.wantsRounds;
    byId("history-tabs").hidden = !pastResults.oldest;
    for (const [name, isShown] of Object.entries({ results: showsResults, rounds: !showsResults })) {
      byId(`${name}-tab`).setAttribute("aria-pressed", String(isShown));
      byId(`${name}-part`).hidden = !isShown;
    }
  }

  function backToList() {
    listed.wantsRounds = true;
    drawTabs();
    showSheet(sheet);
    if (!listed.oldest) return loadBoth();
    const opened = /** @type {HTMLElement | null} */ (
      list.querySelector(`[data-round="${session.sheets.pastRound.played?.round}"]`)
    );
    opened?.focus({ preventScroll: true });
    opened?.scrollIntoView({ block: "center" });
  }

  const drawing = onDemand(async () => {
    /** @type {[typeof import("./round_row.js"), typeof import("./past_round.js"), typeof import("./past_seats.js"), void]} */
    const [row, round, seats] = await Promise.all([
      loadModule("table/sheets/round_row.js"),
      loadModule("table/sheets/past_round.js"),
      loadModule("table/sheets/past_seats.js"),
      loadStyles("sheets/history.css"),
    ]);
    return {
      makeRoundRow: row.makeRoundRow,
      showRound: round.setUpPastRound(session, site, backToList, seats.drawPastSeats),
    };
  });

  const resultList = onDemand(async () => {
    /** @type {[typeof import("../past_results/result_list.js"), unknown]} */
    const [{ setUpResultList }] = await Promise.all([loadModule("table/past_results/result_list.js"), drawing()]);
    return setUpResultList(session, site, sheet);
  });

  /** @param {boolean} afresh */
  async function loadResults(afresh) {
    const isLatest = pastResults.loading.begin();
    try {
      const { results, more } = await request("GET api/tables/{code}/results", {
        code: session.code,
        before: afresh ? undefined : pastResults.oldest,
        limit: RESULTS_A_PAGE,
      });
      const listResults = results.length ? await resultList() : null;
      if (!isLatest()) return;
      listResults?.(results, afresh);
      pastResults.oldest = results.at(-1)?.ended ?? pastResults.oldest;
      byId("earlier-results").hidden = !more;
    } catch (error) {
      report(error);
    }
    drawTabs();
  }

  /** @param {boolean} afresh */
  async function loadRounds(afresh) {
    const isLatest = listed.loading.begin();
    const limit = session.state.rules.turn_order === "party" ? PARTY_ROUNDS_A_PAGE : undefined;
    try {
      const asking = request("GET api/tables/{code}/rounds", {
        code: session.code,
        before: afresh ? undefined : listed.oldest,
        limit,
      });
      const [page, { makeRoundRow, showRound }] = await Promise.all([asking, drawing()]);
      if (!isLatest()) return;
      if (afresh) list.replaceChildren();
      list.append(...page.rounds.map((played) => makeRoundRow(session, played, showRound)));
      listed.oldest = page.rounds.at(-1)?.round ?? 0;
      byId("earlier-rounds").hidden = listed.oldest <= page.first;
      byId("no-rounds").hidden = Boolean(page.last);
    } catch (error) {
      report(error);
    }
  }

  const loadBoth = () => Promise.all([loadResults(true), loadRounds(true)]);
  const sheet = setUpSheet("history", loadBoth);
  for (const name of ["results", "rounds"]) {
    byId(`${name}-tab`).addEventListener("click", () => {
      listed.wantsRounds = name === "rounds";
      drawTabs();
    });
  }
  byId("earlier-results").addEventListener("click", () => loadResults(false));
  byId("earlier-rounds").addEventListener("click", () => loadRounds(false));
  downloadOnClick(byId("download-rounds"), sheet).setAttribute(
    "href",
    new URL(`api/tables/${session.watchCode}/rounds.jsonl`, SITE).href,
  );

  const linked = new URLSearchParams(location.search).get("round");
  if (linked !== null) drawing().then(({ showRound }) => showRound(linked));
}
