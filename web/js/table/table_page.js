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
import { actAsHost } from "./sheets/host.js";
import { followInvite, keepStreamingChoice, setUpInvite } from "./sheets/invite.js";
import { setUpLedger } from "./standings/ledger_sheet.js";
import { setUpMenu } from "./sheets/menu.js";
import { setUpSideColumn } from "./sheets/side_column.js";
import { setUpStandings } from "./standings/standings_sheet.js";
import { showInviteOnTv, showStandingsOn } from "./sheets/tv_boards.js";
import { showChipAllowance } from "./controls/chip_allowance.js";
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
const hasOccasion = ({ latest }) => Boolean(latest.contest || latest.result);

/** Have each part that most visits never need loaded once it is due. @param {Session} session @param {Welcome} welcome */
function setUpLateParts(session, welcome) {
  until(session, () => session.isParty)
    .then(() =>
      loadModule(
        () => import("./party/party.js"),
        "party/party.css",
        "party/party_room.css",
        "party/party_board.css",
        "party/party_wide.css",
      ),
    )
    .then(({ setUpParty }) => setUpParty(session));
  until(session, () => hasOccasion(session))
    .then(() =>
      loadModule(
        () => import("./contest/contest.js"),
        "contest/contest.css",
        "contest/contest_stage.css",
        "contest/contest_wide.css",
        ...(session.isTv ? ["party/party_board.css"] : []),
      ),
    )
    .then(({ setUpContest }) => setUpContest(session, reachableSite(welcome)));
  until(session, () => session.latest.next_rules?.side_bets || session.state.rules.side_bets)
    .then(() => loadModule(() => import("./side_bets/side_bet_parts.js"), "table/side_bets.css"))
    .then(({ showSideBets }) => showSideBets(session));
  until(session, () => session.mayHost && !session.isTv)
    .then(() => loadModule(() => import("./sheets/host_sheet.js"), "sheets/host.css"))
    .then(({ setUpHostSheet }) => setUpHostSheet(session, welcome.presets));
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
  showChipAllowance(session);
  setUpStrategy(session);
  setUpKeyboard(session);
  setUpRecoveryOffer(session);
  if (!session.watchOnly) setUpChat(session, welcome.reactions);
  return [
    setUpControls(session),
    setUpMenu(session),
    setUpSideColumn(session),
    setUpQuickReactions(session, welcome.reactions),
  ];
}

/** @param {Session} session @param {Welcome} welcome */
function setUpTv(session, welcome) {
  document.body.classList.add("tv");
  showStandingsOn(byId("tv-standings"), session, () => true);
  showInviteOnTv(session, reachableSite(welcome));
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
  setUpLateParts(session, welcome);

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
