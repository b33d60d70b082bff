// The dialog that goes back through a table's rounds.

import { signedDollars } from "../../shared/amounts.js";
import { SITE, request } from "../../shared/api.js";
import { setUpSheet, showSheet } from "../../shared/dialogs.js";
import { byId, make, messageOf, setText, within } from "../../shared/dom.js";
import { timeOf } from "../../shared/time.js";
import { downloadOnClick } from "./download_link.js";
import { setUpPastRound } from "./past_round.js";

/** @import {PlayedRound} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @param {Session} session @param {URL} site */
export function setUpHistory(session, site) {
  const [list, listed] = [byId("rounds"), session.sheets.history];
  const showRound = setUpPastRound(session, site, () => {
    showSheet(sheet);
    if (!listed.oldest) return load(true);
    const opened = /** @type {HTMLElement | null} */ (list.querySelector(`[data-round="${session.sheets.pastRound.played?.round}"]`));
    opened?.focus({ preventScroll: true });
    opened?.scrollIntoView({ block: "center" });
  });

  /** @param {PlayedRound} played */
  function makeRow({ round, at, seats, result }) {
    session.names.note(seats);
    const nets = seats.flatMap((seat, place) => [`${place ? ", " : ""}${session.names.labelOf(seat)}\u00a0`, make("span", "net", signedDollars(result.seats[place].net))]);
    const opener = make("button", "", make("span", "", `Round ${round}`), make("time", "small-print", timeOf(at)), make("span", "small-print", ...nets));
    opener.dataset.round = String(round);
    opener.addEventListener("click", () => showRound(round));
    return make("li", "", opener);
  }

  /** @param {boolean} afresh */
  async function load(afresh) {
    const isLatest = listed.loading.begin();
    try {
      const page = await request("GET api/tables/{code}/rounds", { code: session.code, before: afresh ? undefined : listed.oldest });
      if (!isLatest()) return;
      if (afresh) list.replaceChildren();
      list.append(...page.rounds.map(makeRow));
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
  if (linked !== null) showRound(linked);
}
