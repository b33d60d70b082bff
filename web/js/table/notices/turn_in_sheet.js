// What a turn does to an open dialog. One that holds nothing of the player's closes; any other stays, and says so.

import { closeSheets, putAside } from "../../shared/dom/dialogs.js";
import { make } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";

/** @import {Session} from "../state/session.js" */

// Forms, and the recovery code that is being written down.
const ALWAYS_KEPT = "#settings[open], #account[open]";

/** @param {Session} session @returns {() => void} what to call as the player's turn comes */
export function setUpTurnInSheet(session) {
  const play = make("button", "primary", say("turn.in_sheet"));
  const notice = make("p", "turn-notice", play);
  play.addEventListener("click", () => putAside(/** @type {HTMLDialogElement} */ (notice.parentElement)));
  session.on("change", () => session.seat?.turn || notice.remove());
  addEventListener("input", ({ target }) => {
    session.sheets.hasTyping ||= target instanceof Element && target.matches("dialog input:not([type=checkbox])");
  });
  addEventListener("close", () => (session.sheets.hasTyping = false), true);

  return () => {
    const kept = document.querySelector(session.sheets.hasTyping ? "dialog[open]" : ALWAYS_KEPT);
    if (!kept) return closeSheets();
    kept.prepend(notice);
    // It comes over the top of the dialog, where a finger may be on its way.
    play.disabled = true;
    setTimeout(() => (play.disabled = false), 500);
  };
}
