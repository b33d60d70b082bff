// The round, one's place and the gap to the leader, beside the dealer. A TV at a table of seven also gets the standings.

import { byId, make, setText } from "../../../shared/dom.js";
import { PlacesBoard } from "../../party/views/places_board.js";
import { isLastRound, roundOf, roundWords, standingWords } from "../contest_wording.js";

/** @import {Session} from "../../state/session.js" */

const ROWS_AT_A_TABLE = 7;

export class Scoreboard {
  #round = make("b", "contest-round");
  #place = make("span", "contest-place");
  #gap = make("span", "contest-gap");
  #node = Object.assign(make("p", "", this.#round, " ", this.#place, " ", this.#gap), {
    id: "scoreboard",
    hidden: true,
  });
  #board;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#board = new PlacesBoard(session, ROWS_AT_A_TABLE);
    this.#board.node.id = "contest-board";
    byId("dealer").append(this.#node);
  }

  /** @returns {void} */
  draw() {
    const { state, seat, names, places, isTv, isParty } = this.#session;
    const { contest } = state;
    this.#node.hidden = !contest;
    document.body.classList.toggle("last-round", isLastRound(state));
    if (!contest || isParty) this.#board.node.remove();
    if (!contest) return;
    const { place, gap } = standingWords(state, seat?.player, names);
    setText(this.#round, roundWords(state));
    setText(this.#place, place);
    setText(this.#gap, gap);
    byId("felt").style.setProperty("--contest-progress", String(roundOf(contest, state.phase) / contest.rounds));
    if (!isTv || isParty || !places) return;
    if (!this.#board.node.isConnected) byId("felt").append(this.#board.node);
    this.#board.draw(places);
  }
}
