// The table page: finds the table, connects, and draws once a frame when something has changed.

import { setUpAccount } from "../shared/account/account_sheet.js";
import { setUpBackButton } from "../shared/dom/back_button.js";
import { closeSheets } from "../shared/dom/dialogs.js";
import { byId, messageOf, oncePerFrame, setText } from "../shared/dom/dom.js";
import { ignoreStrayKeys } from "../shared/dom/stray_keys.js";
import { pauseBeforeRetry, request } from "../shared/server/api.js";
import { takeHiddenInvite, takeHomeChoice } from "../shared/server/hidden_invite.js";
import { loadModule } from "../shared/server/on_demand.js";
import { startPage } from "../shared/startup/start_page.js";
import { Refusal } from "../shared/wording/refusals.js";
import { say } from "../shared/wording/words.js";
import { setUpAudience } from "./audience/audience.js";
import { setUpSideColumn } from "./boards/side_column.js";
import { showInviteOnTv, showStandingsOn } from "./boards/tv_boards.js";
import { setUpClub } from "./club/club.js";
import { showChipAllowance } from "./controls/chip_allowance.js";
import { setUpKeyboard } from "./controls/keyboard_shortcuts.js";
import { setUpControls } from "./controls/panels.js";
import { setUpQuickReactions } from "./controls/quick_reactions.js";
import { setUpRecoveryOffer } from "./controls/recovery_offer.js";
import { setUpFelt } from "./felt/felt.js";
import { setUpFlights } from "./felt/flying_pieces.js";
import { setUpOdds } from "./felt/live_odds.js";
import { showRoundNews } from "./felt/plaque.js";
import { formatFor, setUpFormats } from "./formats/formats.js";
import { actAsHost } from "./hosting/keeping_the_role.js";
import { layoutFor, setUpLayouts } from "./layouts/layouts.js";
import { setUpAnnouncements } from "./notices/announcements.js";
import { replaceOutdatedNames } from "./notices/outdated_names.js";
import { setUpStatusLine } from "./notices/status_line.js";
import { setUpChat, showChat } from "./sheets/chat.js";
import { setUpFairness } from "./sheets/fairness_sheet.js";
import { setUpHistory } from "./sheets/history/history_sheet.js";
import { followInvite, keepStreamingChoice, setUpInvite } from "./sheets/invite.js";
import { setUpMenu } from "./sheets/menu.js";
import { setUpLedger } from "./sheets/standings/ledger_sheet.js";
import { setUpStandings } from "./sheets/standings/standings_sheet.js";
import { setUpStrategy } from "./sheets/strategy_sheet.js";
import { Session } from "./state/session.js";
import { setUpHint } from "./teaching/hint.js";
import { setUpHowToPlay } from "./teaching/how_to_play_offer.js";
import { drawMoveNotes } from "./teaching/move_notes.js";
import { keepScreenAwake } from "./wake_lock.js";

/** @import {Welcome} from "../shared/protocol.js" */

/** @param {string} reason */
function deadEnd(reason) {
  closeSheets();
  for (const part of document.querySelectorAll("#room, .bar button")) part.setAttribute("hidden", "");
  byId("dead-end").hidden = false;
  setText(byId("link-status"), "");
  setText(byId("dead-end-reason"), reason);
}

function codeInAddress() {
  // A streamer's address has the code that only watches.
  if (history.state?.code) return String(history.state.code);
  const code = location.pathname.split("/").pop() ?? "";
  const invite = takeHiddenInvite(code);
  if (invite) return invite;
  try {
    return decodeURIComponent(code);
  } catch {
    return code;
  }
}

async function findTable() {
  const code = codeInAddress();
  for (;;) {
    try {
      return await Promise.all([
        request("GET api/welcome"),
        request("GET api/tables/{code}", { code, recent: true, brief: true }),
      ]);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "unavailable") throw error;
      setText(byId("link-status"), say("link.reconnecting"));
      await pauseBeforeRetry();
    }
  }
}

/** @param {Session} session */
async function setUpSideBetsWhenDue(session) {
  await session.until(() => session.latest.next_rules?.side_bets || session.state.rules.side_bets);
  const sideBets = await loadModule(() => import("./side_bets/side_bet_parts.js"), "table/side_bets/side_bets.css");
  sideBets.showSideBets(session);
}

/** Most people never host, so these controls are kept out of their first load. @param {Session} session @param {Welcome} welcome */
async function setUpHostingWhenDue(session, { presets }) {
  await session.until(() => session.mayHost);
  const hosting = await loadModule(() => import("./hosting/host_sheet.js"), "sheets/host.css");
  hosting.setUpHostSheet(session, presets);
}

/** @param {Session} session @param {Welcome} welcome */
function setUpInHand(session, welcome) {
  const panel = { isOpen: () => session.chat.isOpen, close: () => showChat(session, false) };
  setUpBackButton({ panel, onStay: () => session.moveTo(session.code) });
  setUpInvite(session);
  setUpAccount(welcome, {
    player: () => session.me,
    avatarsAtTable: () => session.latest.avatars,
    preferences: session.preferences,
    onPreference: () => session.changed(),
    tableCode: () => (session.hidesInvite ? "" : session.code),
    onlyWatches: session.watchOnly,
  });
  setUpHint(session);
  session.on("draw", () => drawMoveNotes(session));
  setUpStandings(session);
  setUpLedger(session);
  setUpHistory(session);
  showChipAllowance(session);
  setUpStrategy(session);
  setUpKeyboard(session);
  setUpRecoveryOffer(session);
  setUpHowToPlay(session);
  if (!session.watchOnly) setUpChat(session, welcome.reactions);
  setUpControls(session);
  setUpMenu(session);
  setUpSideColumn(session);
  setUpQuickReactions(session, welcome.reactions);
  setUpHostingWhenDue(session, welcome);
}

/** @param {Session} session */
function setUpTv(session) {
  document.body.classList.add("tv");
  session.names.longestInNews = Infinity;
  showStandingsOn(byId("tv-standings"), session, () => true);
  showInviteOnTv(session);
  loadModule(() => import("./notices/tv_notices.js"), "table/wide/tv_notices.css").then((notices) =>
    notices.setUpTvNotices(session),
  );
}

/** @param {Session} session */
function draw(session) {
  if (session.isGone) return;
  if (!session.screensAwaited) byId("room").hidden = false;
  for (const step of /** @type {const} */ (["draw", "drawFormat", "drawLayout", "drawn"]))
    session.fire(step, session.state);
}

async function start() {
  ignoreStrayKeys();
  const [welcome, table] = await findTable();
  const session = new Session(welcome, table, { layoutFor, formatFor }, new URLSearchParams(location.search).has("tv"));
  session.homeChoice = takeHomeChoice(session.code);
  session.moveTo(session.code);
  // The parts are drawn in this order.
  showRoundNews(session);
  setUpFelt(session);
  setUpLayouts(session);
  if (session.isTv) setUpTv(session);
  else setUpInHand(session, welcome);
  setUpOdds(session);
  setUpStatusLine(session);
  setUpFormats(session);
  setUpFlights(session);
  setUpAnnouncements(session);
  setUpFairness(session);
  replaceOutdatedNames(session);
  followInvite(session);
  keepStreamingChoice(session);
  actAsHost(session);
  keepScreenAwake(session);
  setUpSideBetsWhenDue(session);
  setUpClub(session);
  setUpAudience(session);

  const drawSoon = oncePerFrame(() => draw(session));
  session.on("change", drawSoon);
  session.on("gone", deadEnd);
  session.changed();
  session.connection.connect();
}

startPage(() => start().catch((error) => deadEnd(messageOf(error))));
