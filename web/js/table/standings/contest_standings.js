// The places in the table's contest, as of its last result.

import { counted, ordinal } from "../../languages/en.js";
import { dollars } from "../../shared/amounts.js";
import { byId, drawList, make, setText } from "../../shared/dom.js";
import { drawName, makeName } from "../felt/nameplate.js";

/** @import {ContestView, PlaceView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** A row of a table of places: the place and the name, and then so many figures. @param {number} figures */
export const makePlaceRow = (figures) => make("tr", "", make("td", "", make("div", "placed", make("span", "place-number"), makeName())), ...Array.from({ length: figures }, () => make("td")));

/** @param {HTMLElement} row @param {Session} session @param {{player: string, name: string, place: number}} placed @param {string[]} figures */
export function drawPlaceRow(row, session, placed, figures) {
  row.classList.toggle("own-row", placed.player === session.me?.id);
  setText(row.querySelectorAll(".place-number")[0], String(placed.place));
  drawName(row, placed, session.names);
  figures.forEach((figure, column) => setText(row.children[column + 1], figure));
}

/** @param {ContestView} contest */
function progress({ status, rounds, played, chips }) {
  if (status === "finished") return `Final places, after ${counted(played, "round")}.`;
  if (played) return `After round ${played} of ${rounds}.`;
  return `${status === "lobby" ? "The contest has not started: " : ""}${counted(rounds, "round")}, from ${dollars(chips)} each.`;
}

/** @param {PlaceView} own @param {PlaceView[]} places @param {boolean} isOut */
function ownPlace(own, places, isOut) {
  const isJoint = places.some((other) => other !== own && other.place === own.place);
  const behind = places[0].chips - own.chips;
  const gap = behind ? `, ${dollars(behind)} behind the leader` : own.chips > places[1].chips ? `, ${dollars(own.chips - places[1].chips)} ahead` : "";
  return `You are ${isJoint ? "joint " : ""}${ordinal(own.place)} of ${places.length}${isOut ? ", and out" : gap}.`;
}

/** @param {Session} session @param {ContestView} contest */
export function drawContestPlaces(session, contest) {
  const { places, played } = contest;
  const isOut = (/** @type {PlaceView} */ { chips }) => chips < session.state.rules.min_bet;
  const own = played && places.length > 1 && places.find(({ player }) => player === session.me?.id);
  session.names.note(places);
  setText(byId("placings-progress"), `${progress(contest)} ${own ? ownPlace(own, places, isOut(own)) : ""}`);
  byId("placings-table").hidden = !places.length;
  drawList(byId("placings-rows"), places, () => makePlaceRow(2), (row, each) => {
    const behind = places[0].chips - each.chips;
    drawPlaceRow(row, session, each, [isOut(each) ? "Out" : behind ? dollars(behind) : "–", dollars(each.chips)]);
    row.classList.toggle("out-row", isOut(each));
  });
}
