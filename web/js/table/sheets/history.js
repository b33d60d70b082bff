// The dialog that goes back through a table's nights, contests and rounds.

import { SITE, request } from "../../shared/api.js";
import { setUpSheet, showSheet } from "../../shared/dialogs.js";
import { byId, messageOf, setText, within } from "../../shared/dom.js";
import { setUpResultList } from "../past_results/result_list.js";
import { downloadOnClick } from "./download_link.js";
import { setUpPastRound } from "./past_round.js";
import { makeRoundRow } from "./round_row.js";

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

  /** @param {boolean} afresh */
  async function loadResults(afresh) {
    const isLatest = pastResults.loading.begin();
    try {
      const { results, more } = await request("GET api/tables/{code}/results", {
        code: session.code,
        before: afresh ? undefined : pastResults.oldest,
        limit: RESULTS_A_PAGE,
      });
      if (!isLatest()) return;
      if (results.length) listResults(results, afresh);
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
      const page = await request("GET api/tables/{code}/rounds", {
        code: session.code,
        before: afresh ? undefined : listed.oldest,
        limit,
      });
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
  const showRound = setUpPastRound(session, site, backToList);
  const listResults = setUpResultList(session, site, sheet);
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
  if (linked !== null) showRound(linked);
}
