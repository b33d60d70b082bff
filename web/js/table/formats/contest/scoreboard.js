// The round, one's place and the gap to the leader, beside the dealer. A TV that has room also gets the standings.

import { byId, make, setText } from "../../../shared/dom/dom.js";
import { PlacesBoard } from "../../felt/places_board.js";
import { isLastRound, roundOf, roundWords, standingWords } from "./contest_wording.js";

/** @import {Session} from "../../state/session.js" */

const ROWS_AT_A_TABLE = 7;

/** @param {Session} session */
export function showScoreboard(session) {
  const [round, place, gap] = [make("b", "contest-round"), make("span", "contest-place"), make("span", "contest-gap")];
  const node = byId("dealer").appendChild(make("p", { id: "scoreboard", hidden: true }, round, " ", place, " ", gap));
  const board = new PlacesBoard(session, ROWS_AT_A_TABLE);
  board.node.id = "contest-board";
  if (session.isTv) addEventListener("resize", () => session.changed());
  session.on("drawFormat", (state) => {
    const { seat, names, ranking, isTv, layout } = session;
    const { contest } = state;
    node.hidden = !contest;
    document.body.classList.toggle("last-round", isLastRound(state));
    if (!contest || !layout.hasBoards) board.node.remove();
    if (!contest) return;
    const standing = standingWords(state, seat?.player, names);
    setText(round, roundWords(state));
    setText(place, standing.place);
    setText(gap, standing.gap);
    byId("felt").style.setProperty("--contest-progress", String(roundOf(contest, state.phase) / contest.rounds));
    if (!isTv || !layout.hasBoards || !ranking) return;
    if (!board.node.isConnected) byId("felt").append(board.node);
    board.draw(ranking);
  });
}
