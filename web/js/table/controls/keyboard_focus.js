// Keeping the keyboard's focus on the controls, whose buttons are disabled and hidden as a round goes on.

import { byId } from "../../shared/dom/dom.js";

/** @import {Session} from "../state/session.js" */

/** @param {HTMLElement} control */
const isUsable = (control) => control.offsetParent !== null && !control.matches(":disabled");

/** The last button of a panel is the one that stakes least: Stand, No thanks, Rebet. @param {string} panel */
const standInFrom = (panel) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`#controls > [id="${panel}"] button`))]
    .filter(isUsable)
    .pop();

/** @param {Session} session @returns {() => void} what to call once the controls are drawn */
export function setUpKeyboardFocus(session) {
  const { onScreen, taps } = session;
  // It holds the focus while no button can, and Tab leads from it to the buttons.
  const status = byId("status");
  status.tabIndex = -1;

  function noteFocus() {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (focused !== status) onScreen.keyboardFocus = byId("controls").contains(focused) ? focused : null;
  }
  for (const type of ["keydown", "keyup"]) addEventListener(type, noteFocus, true);
  addEventListener("pointerdown", () => (onScreen.keyboardFocus = null), true);

  return () => {
    const last = onScreen.keyboardFocus;
    if (!last || ![last, status, document.body].some((holder) => holder === document.activeElement)) return;
    // A second Enter must not press another button: not one that has just come, nor Clear beside a bet that is placed.
    const mayMoveOn = !taps.isSettling && !(session.panel === "betting" && byId("betting").contains(last));
    const next = isUsable(last) ? last : mayMoveOn ? standInFrom(session.panel) : undefined;
    onScreen.keyboardFocus = next ?? last;
    (next ?? status).focus({ preventScroll: true });
  };
}
