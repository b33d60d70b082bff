// The link, the code and the QR code to hand to friends.

import { setUpSheet } from "../../shared/dom/dialogs.js";
import { byId, inputById, setText, showProblem, within } from "../../shared/dom/dom.js";
import { isLoopback, pauseBeforeRetry, request, tableLink } from "../../shared/server/api.js";
import { showQrIn } from "../../shared/server/qr_code.js";

/** @import {Session} from "../state/session.js" */

/** Move the page to the new code when the host replaces the invite. @param {Session} session */
export function followInvite(session) {
  session.on("change", async () => {
    const before = session.invite;
    if (session.watchOnly || session.state.invite <= before) return;
    session.invite = session.state.invite;
    try {
      session.moveTo(
        (await request("GET api/tables/{code}", { code: session.code, brief: true })).code ?? session.code,
      );
    } catch {
      session.invite = before;
    }
  });
}

/** The choice is noted in this browser until there is a player to store it with. @param {Session} session */
export function keepStreamingChoice(session) {
  const { streaming, preferences } = session;
  session.on("change", async () => {
    if (streaming.inAddress !== (streaming.inAddress = session.isStreaming)) session.moveTo(session.code);
    if (!session.me || !preferences.streaming || streaming.isSaving) return;
    streaming.isSaving = true;
    if (await request("POST api/me/streaming", { streaming: true }).catch(pauseBeforeRetry)) {
      streaming.isStored = true;
      preferences.set("streaming", false);
    }
    streaming.isSaving = false;
  });
}

/** @param {Session} session @param {boolean} isWanted */
async function chooseStreaming(session, isWanted) {
  session.preferences.set("streaming", isWanted);
  if (!isWanted && session.me) await request("POST api/me/streaming", { streaming: false });
  session.streaming.isStored &&= isWanted;
  session.changed();
}

/** @param {Session} session  */
export function setUpInvite(session) {
  const { site } = session;
  const showQr = showQrIn(within(byId("invite"), ".qr"));
  const report = (/** @type {unknown} */ error) => showProblem(sheet, error);
  function draw() {
    inputById("streaming").checked = session.isStreaming;
    byId("invite-to-play").hidden = byId("tv-link").hidden = byId("streaming-choice").hidden = session.watchOnly;
    byId("invite-warning").hidden = !isLoopback(site);
    inputById("watch-link").value = tableLink(session.watchCode, site);
    byId("stream-link").setAttribute("href", `${tableLink(session.watchCode)}?tv`);
    if (session.watchOnly) return;
    setText(byId("invite-code"), session.code);
    inputById("invite-link").value = tableLink(session.code, site);
    byId("tv-link").setAttribute("href", `${tableLink(session.code)}?tv`);
    return showQr(tableLink(session.code, site)).catch(report);
  }
  const sheet = setUpSheet("invite", draw);
  session.on("moved", () => sheet.open && draw());

  inputById("streaming").addEventListener("change", () =>
    chooseStreaming(session, inputById("streaming").checked).catch(report),
  );
}
