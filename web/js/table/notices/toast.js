// A line that says why something was refused, and goes away.

import { byId, messageOf, setText } from "../../shared/dom.js";

const SHOWN_MS = 5000;
let clearing = 0;

/** @param {string} text */
export function toast(text) {
  setText(byId("toast"), text);
  clearTimeout(clearing);
  clearing = setTimeout(() => setText(byId("toast"), ""), SHOWN_MS);
}

/** @param {unknown} error */
export const toastError = (error) => toast(messageOf(error));
