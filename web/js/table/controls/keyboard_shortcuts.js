// A key presses the visible button that names it in `aria-keyshortcuts`.

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export function setUpKeyboard(session) {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), select");
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!session.preferences.shortcuts || typing || modified || event.repeat || document.querySelector("dialog[open]")) return;
    const named = `[aria-keyshortcuts="${CSS.escape(event.key?.toUpperCase() ?? "")}"]`;
    const button = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(named))].find((each) => each.offsetParent);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}
