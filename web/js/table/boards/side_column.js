// The standings and the chat beside a table of seven, on a screen that has width to spare.

import { drawTeamRace, makeTeamRace } from "../../results/team_race.js";
import { byId, drawList, make, setText, within } from "../../shared/dom/dom.js";
import { drawName, makeName } from "../../shared/people/nameplate.js";
import { say } from "../../shared/wording/words.js";
import { dockChat } from "../sheets/chat.js";
import { showStandingsOn } from "./tv_boards.js";

/** @import {Session} from "../state/session.js" */

const WIDE_ENOUGH = "(min-width: 75em) and (min-height: 36em) and (orientation: landscape)";

const makeRow = () => make("li", "", makeName(), make("b"));

/** @param {Session} session  */
export function setUpSideColumn(session) {
  const screen = matchMedia(WIDE_ENOUGH);
  const isShown = () => screen.matches && !session.watchOnly && session.layout.hasBoards && !session.stage.isUp;
  const places = byId("side-places");
  const [teams, list] = [makeTeamRace(), make("ol")];
  places.append(make("h2", "", say("page.standings.title")), teams, list);

  showStandingsOn(byId("side-standings"), session, isShown);

  function dock() {
    document.body.classList.toggle("with-side-column", isShown());
    if (session.chat.isDocked !== isShown()) dockChat(session, isShown());
  }

  function drawRanking() {
    const rows = (isShown() && session.format.hasScoreboard && session.ranking?.rows) || [];
    places.hidden = !rows.length;
    drawTeamRace(teams, (rows.length && session.ranking?.teams) || []);
    drawList(list, rows, makeRow, (node, row) => {
      drawName(node, row, session.names);
      node.classList.toggle("own-row", row.player === session.followed);
      setText(within(node, "b"), row.score);
    });
  }

  screen.addEventListener("change", () => {
    dock();
    session.changed();
  });
  session.on("draw", dock);
  session.on("draw", drawRanking);
}
