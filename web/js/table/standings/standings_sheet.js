// The Standings dialog: a tab for each thing that the table has had to stand in.

import { setUpSheet } from "../../shared/dialogs.js";
import { byId, setText, within } from "../../shared/dom.js";
import { follow, nightName } from "../sheets/standings.js";
import { drawCashStandings } from "./cash_standings.js";
import { drawContestPlaces } from "./contest_standings.js";
import { setUpReview } from "./decision_review.js";
import { setUpSeason } from "./season_table.js";

/** @import {Session} from "../state/session.js" */

const TABS = /** @type {const} */ (["contest", "night", "season", "all_time"]);

/** @param {Session} session */
export function setUpStandings(session) {
  const sheet = setUpSheet("standings", fill);
  const { standings: cash, standingsTabs: shown, season } = session.sheets;
  const buttons = [...within(sheet, ".periods").querySelectorAll("button")];
  const report = (/** @type {string} */ problem) => setText(within(sheet, ".problem"), problem);
  const showReview = setUpReview(session);

  function offeredTabs() {
    const { contest } = session.state;
    const hasCash = !contest || Boolean(cash.latest?.all_time.players.length);
    const isOffered = { contest: Boolean(contest), night: hasCash, season: season.isUsed, all_time: hasCash };
    return TABS.filter((tab) => isOffered[tab]);
  }

  function draw() {
    const [offered, { contest }] = [offeredTabs(), session.state];
    if (!offered.includes(shown.tab)) shown.tab = offered[0];
    const { tab } = shown;
    within(sheet, ".periods").hidden = offered.length < 2;
    buttons.forEach((button, place) => {
      button.hidden = !offered.includes(TABS[place]);
      button.setAttribute("aria-pressed", String(TABS[place] === tab));
    });
    if (cash.latest) setText(buttons[TABS.indexOf("night")], nightName(cash.latest));
    byId("contest-standings").hidden = tab !== "contest";
    byId("season-standings").hidden = tab !== "season";
    byId("cash-standings").hidden = tab === "contest" || tab === "season";
    showReview(tab === "season" || (tab === "contest" && !contest?.played) ? null : tab);
    if (tab === "season") drawSeason();
    else if (tab !== "contest") cash.latest && drawCashStandings(session, cash.latest[tab]);
    else if (contest) drawContestPlaces(session, contest);
  }

  // A contest moves no money, so there is nothing to ask for again while it lasts.
  const loadCash = follow(session, cash, () => sheet.open && !session.state.contest, draw, report);
  const { loadSeason, drawSeason } = setUpSeason(session, draw, report);

  buttons.forEach((button, place) =>
    button.addEventListener("click", () => {
      shown.tab = TABS[place];
      draw();
    }),
  );
  session.on("change", () => {
    if (!sheet.open) return;
    const { contest, result, season: latestSeason } = session.state;
    if (shown.drawnFor !== (shown.drawnFor = JSON.stringify([contest, session.isOwner]))) draw();
    if (season.loadedFor !== (season.loadedFor = `${result} ${latestSeason}`)) loadSeason();
  });

  function fill() {
    const { contest, result, season: latestSeason } = session.state;
    if (contest) shown.tab = "contest";
    Object.assign(season, { chosen: undefined, loadedFor: `${result} ${latestSeason}` });
    draw();
    // One after the other, since the first clears the problem that the second may report.
    return loadCash().then(loadSeason);
  }
}
