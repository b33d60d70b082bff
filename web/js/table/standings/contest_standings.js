// The places in the table's contest, as of its last result.

import { byId, drawList, make, setText } from "../../shared/dom.js";
import { dollars, say } from "../../shared/wording/words.js";
import { drawName, makeName } from "../felt/nameplate.js";

/** @import {ContestView, PlaceView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** A row of a table of places: the place and the name, and then so many figures. @param {number} figures */
export const makePlaceRow = (figures) =>
  make(
    "tr",
    "",
    make("td", "", make("div", "placed", make("span", "place-number"), makeName())),
    ...Array.from({ length: figures }, () => make("td")),
  );

/** @param {HTMLElement} row @param {Session} session @param {{player: string, name: string, place: number}} placed @param {string[]} figures */
export function drawPlaceRow(row, session, placed, figures) {
  row.classList.toggle("own-row", placed.player === session.me?.id);
  setText(row.querySelectorAll(".place-number")[0], String(placed.place));
  drawName(row, placed, session.names);
  figures.forEach((figure, column) => setText(row.children[column + 1], figure));
}

/** @param {ContestView} contest */
function progress({ status, rounds, played, chips }) {
  if (status === "finished") return say("standings.final", { count: played });
  if (played) return say("standings.after_round", { played, rounds });
  return say(status === "lobby" ? "standings.not_started" : "standings.terms", { count: rounds, chips });
}

/** @param {PlaceView} own @param {PlaceView[]} places @param {boolean} isOut */
function ownPlace(own, places, isOut) {
  const isJoint = places.some((other) => other !== own && other.place === own.place);
  const behind = places[0].chips - own.chips;
  const gap = behind || own.chips - places[1].chips;
  const standing = isOut ? "out" : behind ? "behind" : gap > 0 ? "ahead" : "level";
  return say(`standings.${isJoint ? "joint" : "place"}_${standing}`, { place: own.place, players: places.length, gap });
}

/** @param {Session} session @param {ContestView} contest */
export function drawContestPlaces(session, contest) {
  const { places, played } = contest;
  const isOut = (/** @type {PlaceView} */ { chips }) => chips < session.state.rules.min_bet;
  const own = played && places.length > 1 && places.find(({ player }) => player === session.me?.id);
  session.names.note(places);
  setText(byId("placings-progress"), `${progress(contest)} ${own ? ownPlace(own, places, isOut(own)) : ""}`);
  byId("placings-table").hidden = !places.length;
  drawList(
    byId("placings-rows"),
    places,
    () => makePlaceRow(2),
    (row, each) => {
      const behind = places[0].chips - each.chips;
      drawPlaceRow(row, session, each, [
        isOut(each) ? say("standings.out") : behind ? dollars(behind) : "–",
        dollars(each.chips),
      ]);
      row.classList.toggle("out-row", isOut(each));
    },
  );
}
