// The Standings dialog: a tab for each thing that the table has had to stand in.

import { setUpSheet } from "../../../shared/dom/dialogs.js";
import { byId, setText, showProblem, within } from "../../../shared/dom/dom.js";
import { drawCashStandings } from "./cash_standings.js";
import { setUpReview } from "./decision_review.js";
import { followStandings, nightName } from "./following_standings.js";
import { setUpSeason } from "./season_table.js";

/** @import {Session} from "../../state/session.js" */

const TABS = /** @type {const} */ (["contest", "night", "season", "all_time"]);

/** @param {Session} session */
export function setUpStandings(session) {
  const sheet = setUpSheet("standings", fill);
  const { standings: cash, standingsTabs: shown, season } = session.sheets;
  const buttons = [...within(sheet, ".periods").querySelectorAll("button")];
  const report = (/** @type {string} */ problem) => showProblem(sheet, problem);
  const showReview = setUpReview(session);
  const formatStandings = () => session.format.standingsOf(session.state);

  function offeredTabs() {
    const hasCash = session.format.isForMoney || Boolean(cash.latest?.all_time.players.length);
    const hasSeason = season.isUsed && !session.stage.isSecret;
    const isOffered = { contest: Boolean(formatStandings()), night: hasCash, season: hasSeason, all_time: hasCash };
    return TABS.filter((tab) => isOffered[tab]);
  }

  function draw() {
    const offered = offeredTabs();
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
    showReview(tab === "season" || (tab === "contest" && !formatStandings()?.played) ? null : tab);
    if (tab === "season") drawSeason();
    else if (tab !== "contest") cash.latest && drawCashStandings(session, cash.latest[tab]);
    else session.format.drawStandings?.(session);
  }

  // While no money moves, there is nothing to ask for again.
  const loadCash = followStandings(session, cash, () => sheet.open && session.format.isForMoney, draw, report);
  const { loadSeason, drawSeason } = setUpSeason(session, draw, report);

  buttons.forEach((button, place) =>
    button.addEventListener("click", () => {
      shown.tab = TABS[place];
      draw();
    }),
  );
  session.on("club", (part) => part === "season" && (season.loadedFor = ""));
  session.on("change", () => {
    if (!sheet.open) return;
    const { result, season: latestSeason } = session.state;
    if (shown.drawnFor !== (shown.drawnFor = JSON.stringify([formatStandings(), session.isOwner]))) draw();
    if (season.loadedFor !== (season.loadedFor = `${result} ${latestSeason}`)) loadSeason();
  });

  function fill() {
    const { result, season: latestSeason } = session.state;
    if (formatStandings()) shown.tab = "contest";
    Object.assign(season, { chosen: undefined, loadedFor: `${result} ${latestSeason}` });
    draw();
    // One after the other, since the first clears the problem that the second may report.
    return loadCash().then(loadSeason);
  }
}
