// Who is in which team, so that its badge goes wherever their name does.

/** @import {Session} from "../../state/session.js" */

/** Null without teams. @param {Session} session */
function teamsByPlayer({ state, layout }) {
  const { contest, seats } = state;
  if (!contest?.team_names.length) return null;
  const featured = [...layout.biggestBets(state), ...layout.loneWinners(state).map(({ winner }) => winner)];
  return new Map(
    [...contest.places, ...featured, ...seats].flatMap((each) => (each ? [[each.player, each.team]] : [])),
  );
}

/** @param {Session} session */
export function followTeams(session) {
  session.on("change", () => (session.names.teams = teamsByPlayer(session)));
}
