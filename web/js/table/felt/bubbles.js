// What is said and felt, shown for a moment over the seats.

import { makeAvatar } from "../../shared/avatars/avatar.js";
import { byId, make, setText, within } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";

/** @import {ChatLine} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const BUBBLE_MS = 4500;
const READING_MS_A_LETTER = 20;
const LONGEST_BUBBLE_MS = 9000;
export const REACTION_MS = 2200;

/** @param {string} text */
export const readingTime = (text) => Math.min(BUBBLE_MS + text.length * READING_MS_A_LETTER, LONGEST_BUBBLE_MS);

/** A player's seat or, for a watcher, the shoe. @param {Session} session @param {string} player */
function placeOf(session, player) {
  return (
    byId("seats").children[session.state.seats.findIndex((seat) => seat?.player === player)] ??
    within(document, ".shoe")
  );
}

/** @param {Element} place @param {HTMLElement} node */
export function showOver(place, node) {
  node.setAttribute("aria-hidden", "true");
  return place.appendChild(node);
}

/** @param {HTMLElement} bubble */
const fits = (bubble) => bubble.scrollHeight <= bubble.clientHeight + 1;

/** Drop a bubble's last words, for an ellipsis, until it fits. @param {HTMLElement} bubble @param {string} text */
export function shorten(bubble, text) {
  const letters = [...text];
  for (let count = letters.length - 1; count > 0 && !fits(bubble); count = Math.floor(count * 0.9)) {
    setText(
      bubble,
      `${letters
        .slice(0, count)
        .join("")
        .replace(/\s+\S{0,12}$/, "")}…`,
    );
  }
}

/** Over the speaker if it fits there, or else across the felt under their name. @param {Session} session @param {ChatLine} line */
export function showBubble(session, line) {
  const [place, felt] = [placeOf(session, line.player), byId("felt")];
  const signed = say("felt.said", { name: session.names.labelOf(line), text: line.text });
  const text = session.state.seats.some((seat) => seat?.player === line.player) ? line.text : signed;
  place.querySelector(".bubble")?.remove();
  const bubble = showOver(place, make("bdi", "bubble", text));
  bubble.dataset.colour = session.names.avatarOf(line.player).colour;
  setTimeout(() => bubble.remove(), readingTime(line.text));
  if (fits(bubble)) return;
  // A felt that scrolls has no spare room in sight.
  if (getComputedStyle(felt).overflowY === "auto") return shorten(bubble, text);
  felt.querySelector(":scope > .bubble")?.remove();
  setText(felt.appendChild(bubble), signed);
  shorten(bubble, signed);
}

/** With the mark of whoever sent it. @param {Session} session @param {string} player @param {string} emoji */
export const makeReaction = ({ names }, player, emoji) =>
  make("span", "reaction", emoji, makeAvatar(names.avatarOf(player)));

/** @param {Session} session */
export function showReactions(session) {
  session.on("reaction", ({ player, emoji }) => {
    if (session.isParty) return;
    const node = showOver(placeOf(session, player), makeReaction(session, player, emoji));
    node.style.setProperty("--across", String(Math.random()));
    setTimeout(() => node.remove(), REACTION_MS);
  });
}
