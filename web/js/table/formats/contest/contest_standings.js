// The places in the table's contest, as of its last result.

import { byId, drawList, setText } from "../../../shared/dom/dom.js";
import { dollars, say } from "../../../shared/wording/words.js";
import { drawPlaceRow, makePlaceRow } from "../../sheets/standings/place_rows.js";

/** @import {ContestView, PlaceView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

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

/** @param {Session} session  */
export function drawContestStandings(session) {
  const contest = /** @type {ContestView} */ (session.state.contest);
  const { places, played } = contest;
  const isOut = (/** @type {PlaceView} */ { chips }) => chips < session.state.rules.min_bet;
  const own = played && places.length > 1 && places.find(({ player }) => player === session.me?.id);
  session.names.note(places);
  setText(byId("placings-progress"), `${progress(contest)} ${own ? ownPlace(own, places, isOut(own)) : ""}`);
  byId("placings-table").hidden = !places.length;
  const makeRow = () => makePlaceRow(2);
  drawList(byId("placings-rows"), places, makeRow, (row, each) => {
    const behind = places[0].chips - each.chips;
    const gap = isOut(each) ? say("felt.out") : behind ? dollars(behind) : "–";
    drawPlaceRow(row, session, each, [gap, dollars(each.chips)]);
    row.classList.toggle("out-row", isOut(each));
  });
}
