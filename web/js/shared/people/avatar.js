// The colour and the emoji that someone goes by.

import { make, setAttribute } from "../dom/dom.js";

/** @import {Avatar} from "../protocol.js" */

const USUAL_COLOURS = ["red", "orange", "yellow", "lime", "green", "teal", "blue", "violet", "pink"];
const USUAL_EMOJI = [..."🦊🐼🐯🦁🐸🐙🦄🐧🦉🐢🐝🦋🐳🐲🐱🐶"];

/** No person can pick it. @type {Avatar} */
export const BOT_AVATAR = { colour: "silver", emoji: "🤖" };

/** @type {Avatar} */
export const AUDIENCE_AVATAR = { colour: "silver", emoji: "👥" };

/** Until a person picks one, or a table gives them one. It comes from their id, so it is the same on every screen. @param {string} player @returns {Avatar} */
export function usualAvatar(player) {
  const number = parseInt(player.slice(-8), 16) || 0;
  return { colour: USUAL_COLOURS[number % USUAL_COLOURS.length], emoji: USUAL_EMOJI[number % USUAL_EMOJI.length] };
}

/** The name beside it says who it is, so a screen reader skips it. @param {Avatar} [avatar] */
export function makeAvatar(avatar) {
  const node = make("span", { className: "avatar", "aria-hidden": "true" });
  drawAvatar(node, avatar ?? null);
  return node;
}

/** @param {HTMLElement} node @param {Avatar | null} avatar */
export function drawAvatar(node, avatar) {
  setAttribute(node, "data-colour", avatar?.colour ?? "");
  setAttribute(node, "data-emoji", avatar?.emoji ?? "");
  // A team's shape is not one.
  node.classList.toggle("with-picture", /\p{Emoji_Presentation}/u.test(avatar?.emoji ?? ""));
}
