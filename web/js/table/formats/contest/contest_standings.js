// The places in the table's contest, as of its last result.

import { drawTeamRace } from "../../../results/team_race.js";
import { byId, drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { dollars, say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";
import { drawPlaceRow, makePlaceRow } from "../../sheets/standings/place_rows.js";
import { ownTeamWords, placesAround } from "./contest_wording.js";

/** @import {ContestView, Neighbour, PlaceView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** @param {ContestView} contest */
function progress({ status, rounds, played, chips }) {
  if (status === "finished") return say("standings.final", { count: played });
  if (played) return say("standings.after_round", { played, rounds });
  return say(status === "lobby" ? "standings.not_started" : "standings.terms", { count: rounds, chips });
}

/** @param {PlaceView} own @param {Neighbour[]} places @param {number} players */
function ownPlace(own, places, players) {
  const isJoint = places.some((other) => other !== own && other.place === own.place);
  const behind = places[0].chips - own.chips;
  const gap = behind || own.chips - places[1].chips;
  const standing = !own.bets || gap <= 0 ? "level" : behind ? "behind" : "ahead";
  return say(`standings.${isJoint ? "joint" : "place"}_${standing}`, { place: own.place, players, gap });
}

/** @param {Session} session  */
export function drawContestStandings(session) {
  const contest = /** @type {ContestView} */ (session.state.contest);
  const { played, teams, team_names } = contest;
  const places = placesAround(contest, session.followed);
  const { placed } = headcount(session.state, contest.places);
  const own = contest.places.find(({ player }) => player === session.me?.id);
  session.names.note(places);
  const ownWords = own
    ? [played && places.length > 1 && ownPlace(own, places, placed), ownTeamWords(contest, own.team)]
    : [];
  setText(
    byId("placings-progress"),
    [session.stage.isSecret ? say("contest.winner_is") : progress(contest), ...ownWords].filter(Boolean).join(" "),
  );
  byId("placings-teams").hidden = !teams.length;
  drawTeamRace(within(byId("placings-teams"), "ol"), teams);
  setText(byId("placings-more"), placed > places.length ? say("and_more", { count: placed - places.length }) : "");
  byId("placings-table").hidden = !places.length;
  const makeRow = () => makePlaceRow(2);
  drawList(byId("placings-rows"), places, makeRow, (row, each) => {
    const behind = places[0].chips - each.chips;
    const gap = played && each.bets === 0 ? say("contest.no_bet_yet") : behind ? dollars(behind) : "–";
    drawPlaceRow(row, session, each, [gap, dollars(each.chips)]);
    // A screen reader skips the team's badge.
    const team = row.querySelector(".spoken") ?? within(row, ".placed").appendChild(make("bdi", "spoken"));
    setText(team, each.team === undefined ? "" : ` (${team_names[each.team]})`);
  });
}
