// Drawing a person's name, with the tag that tells them from a namesake.

import { make, setText, within } from "../../shared/dom.js";

/** @import {Named, Names} from "../state/names.js" */

export const makeName = () => make("span", "person", make("bdi", "name"), make("span", "tag"));

/** @param {HTMLElement} parent holds a `makeName` @param {Named | null} person @param {Names} names */
export function drawName(parent, person, names) {
  setText(within(parent, ".name"), person ? names.nameOf(person) : "");
  setText(within(parent, ".tag"), person ? names.tagOf(person) : "");
}
