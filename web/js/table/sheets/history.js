// The dialog that goes back through a table's rounds. What draws them is loaded when it is first wanted.

import { SITE, request } from "../../shared/api.js";
import { setUpSheet, showSheet } from "../../shared/dialogs.js";
import { byId, messageOf, setText, within } from "../../shared/dom.js";
import { loadModule, loadStyles, onDemand } from "../../shared/load_later.js";
import { downloadOnClick } from "./download_link.js";

/** @import {Session} from "../state/session.js" */

// A party's round is many times the size of a table's.
const PARTY_ROUNDS_A_PAGE = 10;

/** @param {Session} session @param {URL} site */
export function setUpHistory(session, site) {
  const [list, listed] = [byId("rounds"), session.sheets.history];

  function backToList() {
    showSheet(sheet);
    if (!listed.oldest) return load(true);
    const opened = /** @type {HTMLElement | null} */ (list.querySelector(`[data-round="${session.sheets.pastRound.played?.round}"]`));
    opened?.focus({ preventScroll: true });
    opened?.scrollIntoView({ block: "center" });
  }

  const drawing = onDemand(async () => {
    const part = (/** @type {string} */ name) => loadModule((query) => import(`./${name}.js${query}`));
    /** @type {[typeof import("./round_row.js"), typeof import("./past_round.js"), typeof import("./past_seats.js"), void]} */
    const [row, round, seats] = await Promise.all([part("round_row"), part("past_round"), part("past_seats"), loadStyles("history.css")]);
    return { makeRoundRow: row.makeRoundRow, showRound: round.setUpPastRound(session, site, backToList, seats.drawPastSeats) };
  });

  /** @param {boolean} afresh */
  async function load(afresh) {
    const isLatest = listed.loading.begin();
    const limit = session.state.rules.turn_order === "party" ? PARTY_ROUNDS_A_PAGE : undefined;
    try {
      const asking = request("GET api/tables/{code}/rounds", { code: session.code, before: afresh ? undefined : listed.oldest, limit });
      const [page, { makeRoundRow, showRound }] = await Promise.all([asking, drawing()]);
      if (!isLatest()) return;
      if (afresh) list.replaceChildren();
      list.append(...page.rounds.map((played) => makeRoundRow(session, played, showRound)));
      listed.oldest = page.rounds.at(-1)?.round ?? 0;
      byId("earlier-rounds").hidden = listed.oldest <= page.first;
      byId("no-rounds").hidden = Boolean(page.last);
    } catch (error) {
      setText(within(sheet, ".problem"), messageOf(error));
    }
  }

  const sheet = setUpSheet("history", () => load(true));
  byId("earlier-rounds").addEventListener("click", () => load(false));
  downloadOnClick(byId("download-rounds"), sheet).setAttribute("href", new URL(`api/tables/${session.watchCode}/rounds.jsonl`, SITE).href);

  const linked = new URLSearchParams(location.search).get("round");
  if (linked !== null) drawing().then(({ showRound }) => showRound(linked));
}
