// Chat lines and reactions, shown for a moment. The layout says where.

import { make, setText } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";

/** @import {ChatLine} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const BUBBLE_MS = 4500;
const READING_MS_A_LETTER = 20;
const LONGEST_BUBBLE_MS = 9000;
const REACTION_MS = 2200;
/** In a place that a whole room shares. */
export const MOST_REACTIONS = 16;

/** @param {HTMLElement} bubble */
export const fits = (bubble) => bubble.scrollHeight <= bubble.clientHeight + 1;

/** Drop a bubble's last words, for an ellipsis, until it fits. @param {HTMLElement} bubble @param {string} text */
export function shorten(bubble, text) {
  const letters = [...text];
  for (let count = letters.length - 1; count > 0 && !fits(bubble); count = Math.floor(count * 0.9)) {
    const start = letters.slice(0, count).join("");
    setText(bubble, `${start.replace(/\s+\S{0,12}$/, "")}…`);
  }
}

/** A line with its speaker's name. @param {Session} session @param {ChatLine} line */
export const signedLine = ({ names }, line) => say("felt.said", { name: names.labelOf(line), text: line.text });

/** In place of any bubble that is there. @param {Session} session @param {Element} place @param {ChatLine} line @param {string} text */
export function showBubble({ names }, place, line, text) {
  const traits = { className: "bubble", "aria-hidden": "true", "data-colour": names.avatarOf(line.player).colour };
  place.querySelector(".bubble")?.remove();
  const bubble = place.appendChild(make("bdi", traits, text));
  setTimeout(() => bubble.remove(), Math.min(BUBBLE_MS + line.text.length * READING_MS_A_LETTER, LONGEST_BUBBLE_MS));
  return bubble;
}

/** @param {Element} place @param {string} emoji @param {HTMLElement} mark of whoever sent it */
export function showReaction(place, emoji, mark) {
  const node = place.appendChild(make("span", { className: "reaction", "aria-hidden": "true" }, emoji, mark));
  node.style.setProperty("--across", String(Math.random()));
  setTimeout(() => node.remove(), REACTION_MS);
  return node;
}
