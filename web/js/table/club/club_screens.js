// All the screens about regulars, the season and the next night.

import { byId, make } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";
import { ClaimSheet } from "./claim_sheet.js";
import { offerRegulars } from "./join_as_regular.js";
import { showNextNight } from "./next_night_line.js";
import { NextNightSheet } from "./next_night_sheet.js";
import { RegularsSheet } from "./regulars_sheet.js";
import { showChampionInStandings, showSeasonOnStage, showSeasonOnTv } from "./season_in_view.js";
import { WaitingClaims } from "./waiting_claims.js";

/** @import {Session} from "../state/session.js" */

export class ClubScreens {
  /** @param {Session} session */
  constructor(session) {
    this.claiming = new ClaimSheet(session);
    this.night = new NextNightSheet(session, this.claiming);
    showSeasonOnStage(session);
    if (session.isTv) showSeasonOnTv(session);
    else showChampionInStandings(session);
    if (session.plays) {
      offerRegulars(session, this.claiming);
      showNextNight(session, this.night);
      new WaitingClaims(session);
      addWaysIn(session, this.night, new RegularsSheet(session));
    }
    session.changed();
  }
}

/** From the menu, and from the standings. @param {Session} session @param {NextNightSheet} night @param {RegularsSheet} regulars */
function addWaysIn(session, night, regulars) {
  const { club } = session;
  const toNight = make("button", { onclick: () => night.open() }, say("night.title"));
  const toRegulars = make("button", { onclick: () => regulars.open() }, say("regulars.title"));
  byId("menu-sheets").append(toNight);
  byId("open-ledger").after(toRegulars);
  byId("season-rows").addEventListener("click", ({ target }) => {
    const place = [...byId("season-rows").children].findIndex((row) => row.contains(/** @type {Node} */ (target)));
    const row = session.sheets.season.latest?.players[place];
    if (row && club.isPastFirstNight) regulars.open(row.player);
  });
  session.on("draw", () => {
    const hasNight = Boolean(club.next_night.latest?.next_night);
    toNight.hidden = !hasNight && !(session.isOwner && club.isPastFirstNight);
    toRegulars.hidden = !club.isPastFirstNight;
    byId("season-rows").classList.toggle("opens-records", club.isPastFirstNight);
  });
}
