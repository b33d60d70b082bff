// The table page: finds the table, connects, and draws once a frame when something has changed.

import { setUpAccount } from "../shared/account_sheet.js";
import { Refusal, reachableSite, request } from "../shared/api.js";
import { closeSheets } from "../shared/dialogs.js";
import { byId, messageOf, setText } from "../shared/dom.js";
import { setUpStatement } from "../shared/statement_sheet.js";
import { setInMotion } from "./animation/flying_pieces.js";
import { setUpKeyboard } from "./controls/keyboard_shortcuts.js";
import { setUpControls } from "./controls/panels.js";
import { setUpFairness } from "./fairness/shoe_badge.js";
import { drawFelt } from "./felt/felt.js";
import { setUpOdds } from "./felt/live_odds.js";
import { setUpAnnouncements } from "./notices/announcements.js";
import { setUpSound } from "./notices/sound.js";
import { drawCountdown, drawHeading, drawStatus } from "./notices/status_line.js";
import { setUpStrategy } from "./sheets/basic_strategy.js";
import { setUpChat, showReactions } from "./sheets/chat.js";
import { setUpHistory } from "./sheets/history.js";
import { setUpHost } from "./sheets/host.js";
import { followInvite, setUpInvite, showInviteOnTv } from "./sheets/invite.js";
import { setUpLedger } from "./sheets/ledger.js";
import { setUpMenu } from "./sheets/menu.js";
import { setUpRulesForm } from "./sheets/rules_form.js";
import { setUpTvStandings, setUpStandings } from "./sheets/standings.js";
import { noteNames } from "./state/names.js";
import { setUpPreferences } from "./state/preferences.js";
import { Session } from "./state/session.js";

/** @import {State, Welcome} from "../shared/types.js" */

const isTv = new URLSearchParams(location.search).has("tv");

/** @param {string} reason */
function deadEnd(reason) {
  closeSheets();
  for (const part of document.querySelectorAll("#room, .bar button")) part.setAttribute("hidden", "");
  byId("dead-end").hidden = false;
  setText(byId("link-status"), "");
  setText(byId("dead-end-reason"), reason);
}

async function findTable() {
  for (;;) {
    try {
      return await Promise.all([request("api/welcome"), request(`api/tables/${location.pathname.split("/").pop()}?recent`)]);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "unavailable") throw error;
      setText(byId("link-status"), "Reconnecting…");
      await new Promise((resolve) => setTimeout(resolve, 1000 + Math.random() * 1000));
    }
  }
}

/** @param {Session} session @param {Welcome} welcome @param {string} watchCode @returns {((state: State) => void)[]} */
function setUpInHand(session, welcome, watchCode) {
  setUpInvite(session, reachableSite(welcome), watchCode);
  setUpAccount(welcome, { player: () => session.me, tableCode: () => session.code });
  setUpStatement();
  setUpStandings(session);
  setUpLedger(session, watchCode);
  setUpHistory(session, watchCode, reachableSite(welcome));
  setUpRulesForm(session, welcome.presets);
  setUpStrategy(session);
  setUpKeyboard();
  if (!session.watchOnly) setUpChat(session, welcome.reactions);
  return [setUpControls(session), setUpMenu(session), setUpHost(session)];
}

/** @param {Session} session @param {Welcome} welcome */
function setUpTv(session, welcome) {
  document.body.classList.add("tv");
  setUpTvStandings(session);
  showInviteOnTv(session, reachableSite(welcome));
  return [];
}

async function start() {
  const [welcome, table] = await findTable();
  const session = new Session(table.state, { me: welcome.player, watchOnly: table.watch_only, plays: !isTv });
  session.moveTo(table.code ?? table.watch_code);
  session.on("change", () => noteNames([...(session.state?.seats ?? []), ...(session.state?.queue ?? [])]));
  setUpPreferences();
  setUpSound();
  const parts = isTv ? setUpTv(session, welcome) : setUpInHand(session, welcome, table.watch_code);
  const drawOdds = setUpOdds(session);
  setUpAnnouncements(session);
  setUpFairness(session, table.watch_code, isTv);
  showReactions(session);
  followInvite(session, table.state.invite);

  let frame = 0;
  function draw() {
    frame = 0;
    const state = session.state;
    if (!state || !byId("dead-end").hidden) return;
    byId("room").hidden = false;
    drawHeading(session, state);
    drawFelt(state, session.seat ? session.seatNumber : -1);
    for (const drawPart of parts) drawPart(state);
    drawOdds(state);
    drawStatus(session, state);
    setInMotion(session.moving);
  }

  session.on("change", () => (frame ||= requestAnimationFrame(draw)));
  session.on("gone", ({ reason }) => deadEnd(reason));
  setInterval(() => drawCountdown(session), 200);
  session.changed();
  session.connect();
}

start().catch((error) => deadEnd(messageOf(error)));
