// Who is in which team, so that its badge goes wherever their name does.

/** @import {TableView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** Null without teams. @param {TableView} state */
function teamsByPlayer({ contest, seats }) {
  if (!contest?.team_names.length) return null;
  return new Map([...contest.places, ...seats].flatMap((each) => (each ? [[each.player, each.team]] : [])));
}

/** @param {Session} session */
export function followTeams(session) {
  session.on("change", () => (session.names.teams = teamsByPlayer(session.state)));
}
