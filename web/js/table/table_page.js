// The table page: finds the table, connects, and draws once a frame when something has changed.

import { setUpAccount } from "../shared/account_sheet.js";
import { reachableSite, request } from "../shared/api.js";
import { setUpAvatarSheet } from "../shared/avatars/avatar_sheet.js";
import { setUpBackButton } from "../shared/back_button.js";
import { closeSheets } from "../shared/dialogs.js";
import { byId, messageOf, oncePerFrame, setText } from "../shared/dom.js";
import { takeHiddenInvite } from "../shared/hidden_invite.js";
import { loadModule, pauseBeforeRetry } from "../shared/load_later.js";
import { Refusal } from "../shared/refusals.js";
import { startPage } from "../shared/start_page.js";
import { setUpStatement } from "../shared/statement_sheet.js";
import { ignoreStrayKeys } from "../shared/stray_keys.js";
import { say } from "../shared/wording/words.js";
import { flyNewPieces } from "./animation/flying_pieces.js";
import { setUpKeyboard } from "./controls/keyboard_shortcuts.js";
import { setUpControls } from "./controls/panels.js";
import { setUpQuickReactions } from "./controls/quick_reactions.js";
import { setUpRecoveryOffer } from "./controls/recovery_offer.js";
import { setUpDrama } from "./drama/drama.js";
import { setUpFairness } from "./fairness/shoe_badge.js";
import { showReactions } from "./felt/bubbles.js";
import { setUpFelt } from "./felt/felt.js";
import { setUpOdds } from "./felt/live_odds.js";
import { setUpAnnouncements } from "./notices/announcements.js";
import { replaceOutdatedNames } from "./notices/outdated_names.js";
import { drawCountdown, drawHeading, drawStatus } from "./notices/status_line.js";
import { setUpStrategy } from "./sheets/basic_strategy.js";
import { setUpChat, showChat } from "./sheets/chat.js";
import { setUpHistory } from "./sheets/history.js";
import { setUpHost, actAsHost } from "./sheets/host.js";
import { followInvite, keepStreamingChoice, setUpInvite } from "./sheets/invite.js";
import { setUpLedger } from "./sheets/ledger.js";
import { setUpMenu } from "./sheets/menu.js";
import { setUpSideColumn } from "./sheets/side_column.js";
import { setUpStandings } from "./sheets/standings.js";
import { Session } from "./state/session.js";
import { setUpTeaching } from "./teaching/teaching.js";
import { keepScreenAwake } from "./wake_lock.js";

/** @import {TableView, Welcome} from "../shared/protocol.js" */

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
      return await Promise.all([request("GET api/welcome"), request("GET api/tables/{code}", { code, recent: true })]);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "unavailable") throw error;
      setText(byId("link-status"), say("link.reconnecting"));
      await pauseBeforeRetry();
    }
  }
}

/** @param {Session} session @param {() => boolean} isDue */
const until = (session, isDue) => new Promise((resolve) => session.on("change", () => isDue() && resolve(null)));

/** @param {Session} session */
async function setUpForAParty(session) {
  await until(session, () => session.isParty);
  /** @type {typeof import("./party/party.js")} */
  const party = await loadModule("table/party/party.js");
  party.setUpParty(session);
}

/** @param {Session} session */
const hasOccasion = ({ latest }) => Boolean(latest.contest || latest.result);

/** @param {Session} session @param {Welcome} welcome */
async function setUpForAContest(session, welcome) {
  await until(session, () => hasOccasion(session));
  /** @type {typeof import("./contest/contest.js")} */
  const contest = await loadModule("table/contest/contest.js");
  contest.setUpContest(session, reachableSite(welcome));
}

/** @param {Session} session */
async function setUpForALargestBuyIn(session) {
  await until(session, () => Boolean(session.seat && session.state.rules.max_buy_in));
  /** @type {typeof import("./controls/chip_allowance.js")} */
  const allowance = await loadModule("table/controls/chip_allowance.js");
  allowance.showChipAllowance(session);
}

/** Most people never host, so the form is kept out of their first load. @param {Session} session @param {Welcome} welcome */
async function setUpRulesFormForAHost(session, { presets }) {
  byId("open-settings").hidden = true;
  await until(session, () => session.mayHost);
  /** @type {typeof import("./sheets/rules_form.js")} */
  const form = await loadModule("table/sheets/rules_form.js");
  form.setUpRulesForm(session, presets);
}

/** @param {Session} session @param {Welcome} welcome @returns {((state: TableView) => void)[]} */
function setUpInHand(session, welcome) {
  const panel = { isOpen: () => session.chat.isOpen, close: () => showChat(session, false) };
  setUpBackButton({ panel, onStay: () => session.moveTo(session.code) });
  setUpInvite(session, reachableSite(welcome));
  setUpAccount(welcome, { player: () => session.me, tableCode: () => session.code });
  setUpAvatarSheet(welcome, { player: () => session.me });
  setUpTeaching(session);
  setUpStatement();
  setUpStandings(session);
  setUpLedger(session);
  setUpHistory(session, reachableSite(welcome));
  setUpRulesFormForAHost(session, welcome);
  setUpStrategy(session);
  setUpKeyboard(session);
  setUpRecoveryOffer(session);
  if (!session.watchOnly) setUpChat(session, welcome.reactions);
  return [
    setUpControls(session),
    setUpMenu(session),
    setUpHost(session),
    setUpSideColumn(session),
    setUpQuickReactions(session, welcome.reactions),
  ];
}

/** @param {Session} session @param {Welcome} welcome */
function setUpTv(session, welcome) {
  document.body.classList.add("tv");
  /** @type {Promise<typeof import("./sheets/tv_boards.js")>} */
  const boards = loadModule("table/sheets/tv_boards.js");
  boards.then(({ setUpTvStandings, showInviteOnTv }) => {
    setUpTvStandings(session);
    showInviteOnTv(session, reachableSite(welcome));
  });
  return [];
}

async function start() {
  ignoreStrayKeys();
  const [welcome, table] = await findTable();
  const session = new Session(welcome, table, { isTv: new URLSearchParams(location.search).has("tv") });
  session.moveTo(session.code);
  const drawFelt = setUpFelt(session);
  const parts = [...(session.isTv ? setUpTv(session, welcome) : setUpInHand(session, welcome)), setUpOdds(session)];
  setUpAnnouncements(session);
  setUpDrama(session);
  setUpFairness(session);
  showReactions(session);
  replaceOutdatedNames(session);
  followInvite(session);
  keepStreamingChoice(session);
  actAsHost(session);
  keepScreenAwake(session);
  setUpForAParty(session);
  setUpForAContest(session, welcome);
  setUpForALargestBuyIn(session);

  function draw() {
    if (session.isGone) return;
    const { state, isParty, party, contest } = session;
    // A party draws its own seats.
    const felt = isParty ? { ...state, seats: [] } : state;
    if ((party || !isParty) && (contest || !hasOccasion(session))) byId("room").hidden = false;
    drawHeading(session, state);
    drawFelt(felt);
    for (const drawPart of parts) drawPart(state);
    drawStatus(session, state);
    contest?.draw();
    party?.draw();
    flyNewPieces(session, felt);
  }

  session.on("change", oncePerFrame(draw));
  session.on("gone", deadEnd);
  setInterval(() => drawCountdown(session), 200);
  session.changed();
  session.connection.connect();
}

startPage(() => start().catch((error) => deadEnd(messageOf(error))));
