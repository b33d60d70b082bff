// An offer above the controls, which the player takes or turns down.

import { byId, make, setText } from "../../shared/dom/dom.js";

/** @import {Session} from "../state/session.js" */

/**
 * @param {Session} session
 * @param {{id: string, label: string, decline: string, accept: HTMLElement, onAccept: () => void, onDecline: () => void}} offer
 * @returns {(words: string) => void} what shows it with these words, or hides it if there are none
 */
export function addOffer({ taps }, { id, label, decline, accept, onAccept, onDecline }) {
  const line = make("p", { role: "status" });
  const no = make("button", { className: "quiet", "aria-label": decline, onclick: onDecline }, "✕");
  const node = make("aside", { id, hidden: true, "aria-label": label }, line, accept, no);
  accept.addEventListener("click", () => taps.admit() && onAccept());
  byId("controls").prepend(node);
  return (words) => {
    node.hidden = !words;
    setText(line, words);
  };
}
