// The link, the code and the QR code to hand to friends, or to a stream's viewers.

import { copySelection, setUpSheet } from "../../shared/dom/dialogs.js";
import { byId, inputById, setAttribute, setText, showProblem, within } from "../../shared/dom/dom.js";
import { isLoopback, pauseBeforeRetry, request, tableLink } from "../../shared/server/api.js";
import { showQrIn } from "../../shared/server/qr_code.js";
import { say } from "../../shared/wording/words.js";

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
    // Only a change counts, as on another device: an account that was on its way as the choice was sent does not undo it.
    if (session.me && streaming.inAccount !== session.me.streaming)
      streaming.isStored = streaming.inAccount = session.me.streaming;
    if (streaming.inAddress !== (streaming.inAddress = session.isStreaming)) session.moveTo(session.code);
    if (!session.me || !preferences.streaming || streaming.isSaving) return;
    // At once, since another tab may store it first, and take the note away.
    streaming.isSaving = streaming.isStored = true;
    if (await request("POST api/me/streaming", { streaming: true }).catch(pauseBeforeRetry))
      preferences.set("streaming", false);
    streaming.isSaving = false;
  });
}

/** @param {Session} session @param {boolean} isWanted */
async function chooseStreaming(session, isWanted) {
  session.preferences.set("streaming", isWanted);
  session.changed();
  if (!isWanted && session.me) await request("POST api/me/streaming", { streaming: false });
  session.streaming.isStored &&= isWanted;
  session.changed();
}

/** The link that is not in view goes straight to the clipboard, so that a streamer can send the invite unseen. @param {Session} session @returns {() => void} what words its button */
function setUpOtherLink(session) {
  const button = byId("copy-other-link");
  const label = () => say(session.hidesInvite ? "invite.copy_unseen" : "invite.watch.copy");
  /** @param {ClipboardEvent} event */
  function replaceCopied(event) {
    event.clipboardData?.setData(
      "text/plain",
      tableLink(session.hidesInvite ? session.code : session.watchCode, session.site),
    );
    event.preventDefault();
  }
  button.hidden = session.watchOnly;
  button.addEventListener("click", () => {
    // Safari copies only while something is selected.
    inputById("invite-link").select();
    addEventListener("copy", replaceCopied);
    copySelection(button, label);
    removeEventListener("copy", replaceCopied);
    inputById("invite-link").setSelectionRange(0, 0);
    button.focus();
  });
  return () => setText(button, label());
}

/** @param {Session} session  */
export function setUpInvite(session) {
  const { site } = session;
  const showQr = showQrIn(within(byId("invite"), ".qr"));
  const wordOtherLink = setUpOtherLink(session);
  const report = (/** @type {unknown} */ error) => showProblem(sheet, error);
  function draw() {
    /** @type {[string, "watch" | "play"]} */
    const [code, use] = session.hidesInvite ? [session.watchCode, "watch"] : [session.code, "play"];
    inputById("streaming").checked = session.isStreaming;
    setText(byId("invite-scan"), say(`invite.${use}.scan`));
    setText(byId("invite-code"), session.hidesInvite ? "" : code);
    setText(byId("invite-label"), say(`invite.${use}.link`));
    setAttribute(within(byId("invite"), ".copy"), "aria-label", say(`invite.${use}.copy`));
    inputById("invite-link").value = tableLink(code, site);
    byId("tv-link").setAttribute("href", `${tableLink(code)}?tv`);
    wordOtherLink();
    return showQr(tableLink(code, site)).catch(report);
  }
  byId("streaming-choice").hidden = session.watchOnly;
  byId("invite-warning").hidden = !isLoopback(site);
  const sheet = setUpSheet("invite", draw);
  // The page also moves when streaming is turned on or off.
  session.on("moved", () => sheet.open && draw());

  inputById("streaming").addEventListener("change", () =>
    chooseStreaming(session, inputById("streaming").checked).catch((error) => {
      inputById("streaming").checked = session.isStreaming;
      report(error);
    }),
  );
}
