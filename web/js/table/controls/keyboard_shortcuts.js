// A key presses the visible button that names it in `aria-keyshortcuts`.

/** @import {Session} from "../state/session.js" */

/** The letter or digit meant: as printed on a Latin keyboard, and by its place on any other. @param {KeyboardEvent} event */
export function keyOf({ key = "", code = "" }) {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  // Not a comma that has a letter's place, as on a French keyboard.
  return digit ?? (letter && /^[^\0-\x7f]/.test(key) ? letter : "");
}

/** Where a key may look for its button: nowhere while it is being typed. @param {Session} session @param {EventTarget | null} target @param {string} key */
function reachOf({ bet }, target, key) {
  if (!(target instanceof Element && target.matches("input:not([type=checkbox]), select"))) return document;
  // An amount has no letters, unless a word such as "dollars" has been begun.
  return target.id === "bet-amount" && /[A-Z]/.test(key) && !/(?!k)\p{L}/iu.test(bet.text)
    ? target.closest("form")
    : null;
}

/** @param {Session} session */
export function setUpKeyboard(session) {
  addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!session.preferences.shortcuts || modified || event.repeat || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    const named = reachOf(session, event.target, key)?.querySelectorAll(`[aria-keyshortcuts="${key}"]`) ?? [];
    const button = /** @type {HTMLElement[]} */ ([...named]).find((each) => each.offsetParent);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}
