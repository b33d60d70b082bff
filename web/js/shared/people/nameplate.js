// Drawing a person's name, with their avatar and the tag that tells them from another of that name.

import { make, setAttribute, setText, within } from "../dom/dom.js";
import { drawAvatar, makeAvatar } from "./avatar.js";

/** @import {Named, Names} from "./names.js" */

export const makeName = () => make("span", "person", makeAvatar(), make("bdi", "name"), make("span", "tag"));

/** A name that stands by itself. It is marked, so that it can be found if it changes. @param {HTMLElement} node @param {Named | null} person @param {Names} names */
export function writeName(node, person, names) {
  setAttribute(node, "data-name-of", person?.player ?? "");
  setText(node, person ? names.nameOf(person) : "");
  return node;
}

/** @param {HTMLElement} parent holds a `makeName` @param {Named | null} person @param {Names} names */
export function drawName(parent, person, names) {
  const avatar = person && names.avatarOf(person.player);
  drawAvatar(within(parent, ".avatar"), avatar);
  setAttribute(parent, "data-colour", avatar?.colour ?? "");
  writeName(within(parent, ".name"), person, names);
  setText(within(parent, ".tag"), person ? names.tagOf(person) : "");
}
