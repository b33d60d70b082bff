// The standings and the chat beside a table of seven, on a screen that has width to spare.

import { byId, drawList, make, setText, within } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";
import { drawName, makeName } from "../felt/nameplate.js";
import { dockChat } from "./chat.js";
import { showStandingsOn } from "./tv_boards.js";

/** @import {Session} from "../state/session.js" */

const WIDE_ENOUGH = "(min-width: 75em) and (min-height: 36em) and (orientation: landscape)";

/** @param {Session} session @returns {() => void} what draws it */
export function setUpSideColumn(session) {
  const screen = matchMedia(WIDE_ENOUGH);
  const isShown = () => screen.matches && !session.watchOnly && !session.isParty && !session.contest?.stage.isUp;
  const places = byId("side-places");
  places.append(make("h2", "", say("board.standings")), make("ol"));

  showStandingsOn(byId("side-standings"), session, isShown);

  function dock() {
    document.body.classList.toggle("with-side-column", isShown());
    if (session.chat.isDocked !== isShown()) dockChat(session, isShown());
  }

  function drawContestPlaces() {
    const rows = (isShown() && session.state.contest && session.places?.rows) || [];
    places.hidden = !rows.length;
    drawList(
      within(places, "ol"),
      rows,
      () => make("li", "", makeName(), make("b")),
      (node, row) => {
        drawName(node, row, session.names);
        node.classList.toggle("own-row", row.player === session.me?.id);
        setText(within(node, "b"), row.score);
      },
    );
  }

  screen.addEventListener("change", () => {
    dock();
    session.changed();
  });
  return () => {
    dock();
    drawContestPlaces();
  };
}
