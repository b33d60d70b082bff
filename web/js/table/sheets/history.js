// The dialog that goes back through a table's rounds.

import { signedDollars } from "../../shared/amounts.js";
import { SITE, request } from "../../shared/api.js";
import { setUpSheet } from "../../shared/dialogs.js";
import { byId, make, messageOf, setText, within } from "../../shared/dom.js";
import { timeOf } from "../../shared/time.js";
import { labelOf, noteNames } from "../state/names.js";
import { setUpPastRound } from "./past_round.js";

/** @import {PlayedRound} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

/** @param {Session} session @param {string} watchCode @param {URL} site */
export function setUpHistory(session, watchCode, site) {
  const list = byId("rounds");
  const showRound = setUpPastRound(watchCode, site, () => sheet.showModal());
  let oldest = 0;
  let asked = 0;

  /** @param {PlayedRound} played */
  function makeRow({ round, at, seats, result }) {
    noteNames(seats);
    const nets = seats.map((seat, place) => `${labelOf(seat)} ${signedDollars(result.seats[place].net)}`).join(", ");
    const opener = make("button", "", make("span", "", `Round ${round}`), make("time", "small-print", timeOf(at)), make("span", "small-print", nets));
    opener.addEventListener("click", () => showRound(round));
    return make("li", "", opener);
  }

  /** @param {boolean} afresh */
  async function load(afresh) {
    const mine = ++asked;
    try {
      const page = await request(`api/tables/${session.code}/rounds${afresh ? "" : `?before=${oldest}`}`);
      if (mine !== asked) return;
      if (afresh) list.replaceChildren();
      list.append(...page.rounds.map(makeRow));
      oldest = page.rounds.at(-1)?.round ?? 0;
      byId("earlier-rounds").hidden = oldest <= page.first;
      byId("no-rounds").hidden = Boolean(page.last);
    } catch (error) {
      setText(within(sheet, ".problem"), messageOf(error));
    }
  }

  const sheet = setUpSheet("history", () => load(true));
  byId("earlier-rounds").addEventListener("click", () => load(false));
  byId("download-rounds").setAttribute("href", new URL(`api/tables/${watchCode}/rounds.jsonl`, SITE).href);
  byId("all-rounds").addEventListener("click", () => list.children.length || load(true));

  const linked = new URLSearchParams(location.search).get("round");
  if (linked !== null) showRound(linked);
}
