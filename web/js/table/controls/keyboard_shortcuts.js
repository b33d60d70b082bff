// A key presses the visible button that names it in `aria-keyshortcuts`.

import { prefers } from "../state/preferences.js";

export function setUpKeyboard() {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), select");
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!prefers.shortcuts || typing || modified || event.repeat || document.querySelector("dialog[open]")) return;
    const key = event.key?.toUpperCase();
    for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[aria-keyshortcuts]"))) {
      if (button.getAttribute("aria-keyshortcuts") === key && button.offsetParent) {
        event.preventDefault();
        return button.click();
      }
    }
  });
}
