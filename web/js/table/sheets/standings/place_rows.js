// The rows of a table of places.

import { make, setText } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";

/** @import {Session} from "../../state/session.js" */

/** A row of a table of places: the place and the name, and then so many figures. @param {number} figures */
export function makePlaceRow(figures) {
  const placed = make("div", "placed", make("span", "place-number"), makeName());
  return make("tr", "", make("td", "", placed), ...Array.from({ length: figures }, () => make("td")));
}

/** @param {HTMLElement} row @param {Session} session @param {{player: string, name: string, place: number}} placed @param {string[]} figures */
export function drawPlaceRow(row, session, placed, figures) {
  row.classList.toggle("own-row", placed.player === session.followed);
  setText(row.querySelectorAll(".place-number")[0], String(placed.place));
  drawName(row, placed, session.names);
  figures.forEach((figure, column) => setText(row.children[column + 1], figure));
}
