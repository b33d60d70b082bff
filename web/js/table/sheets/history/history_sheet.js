// The dialog that goes back through a table's nights, contests and rounds.

import { setUpSheet, showSheet } from "../../../shared/dom/dialogs.js";
import { byId, showProblem } from "../../../shared/dom/dom.js";
import { SITE, request } from "../../../shared/server/api.js";
import { downloadOnClick } from "../download_link.js";
import { setUpPastRound } from "./past_round.js";
import { setUpResultList } from "./result_list.js";
import { makeRoundRow } from "./round_row.js";

/** @import {Session} from "../../state/session.js" */

const RESULTS_A_PAGE = 50;

/** @param {Session} session  */
export function setUpHistory(session) {
  const [list, { history: listed, pastResults }] = [byId("rounds"), session.sheets];

  const held = { result: false };

  /** The id of a result whose last cards or podium are still being shown. */
  function untold() {
    const { stage, latest, state } = session;
    return stage.isSecret || latest.result !== state.result ? latest.result : null;
  }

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

  /** @param {boolean} afresh */
  async function loadResults(afresh) {
    const isLatest = pastResults.loading.begin();
    try {
      const page = await request("GET api/tables/{code}/results", {
        code: session.code,
        before: afresh ? undefined : pastResults.oldest,
        limit: RESULTS_A_PAGE,
      });
      if (!isLatest()) return;
      // The podium is the first to name a winner.
      const results = page.results.filter(({ id }) => id !== untold());
      held.result = results.length < page.results.length;
      if (results.length) listResults({ ...page, results }, afresh);
      pastResults.oldest = results.at(-1)?.ended ?? pastResults.oldest;
      byId("earlier-results").hidden = !page.more;
    } catch (error) {
      showProblem(sheet, error);
    }
    drawTabs();
  }

  /** @param {boolean} afresh */
  async function loadRounds(afresh) {
    const isLatest = listed.loading.begin();
    try {
      const page = await request("GET api/tables/{code}/rounds", {
        code: session.code,
        before: afresh ? undefined : listed.oldest,
        limit: session.layout.roundsAPage,
        ...session.inBrief,
      });
      if (!isLatest()) return;
      if (afresh) list.replaceChildren();
      list.append(...page.rounds.map((played) => makeRoundRow(session, played, showRound)));
      listed.oldest = page.rounds.at(-1)?.round ?? 0;
      byId("earlier-rounds").hidden = listed.oldest <= page.first;
      byId("no-rounds").hidden = Boolean(page.last);
    } catch (error) {
      showProblem(sheet, error);
    }
  }

  const loadBoth = () => Promise.all([loadResults(true), loadRounds(true)]);
  const sheet = setUpSheet("history", loadBoth);
  session.on("change", () => {
    if (!held.result || untold()) return;
    held.result = false;
    if (sheet.open) loadResults(true);
  });
  const showRound = setUpPastRound(session, backToList);
  const listResults = setUpResultList(session, sheet);
  for (const name of ["results", "rounds"]) {
    byId(`${name}-tab`).addEventListener("click", () => {
      listed.wantsRounds = name === "rounds";
      drawTabs();
    });
  }
  byId("earlier-results").addEventListener("click", () => loadResults(false));
  byId("earlier-rounds").addEventListener("click", () => loadRounds(false));
  const everyRound = new URL(`api/tables/${session.watchCode}/rounds.jsonl`, SITE);
  downloadOnClick(byId("download-rounds"), sheet).setAttribute("href", everyRound.href);

  const linked = new URLSearchParams(location.search).get("round");
  if (linked !== null) showRound(linked);
}
