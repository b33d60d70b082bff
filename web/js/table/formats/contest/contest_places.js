// Where everybody stands in a contest. It goes by the state on the screen, and so is never ahead of the cards.

import { dollars, say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";
import { placesAround, roundWords } from "./contest_wording.js";

/** @import {PlaceView, TeamPlace} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {RankedPlayer, Ranking} from "../../state/ways_to_play.js" */

/** @implements {Ranking} */
export class ContestPlaces {
  isEarned = false;
  title = "";
  /** @type {RankedPlayer[]} */
  rows = [];
  count = 0;
  /** @type {TeamPlace[]} */
  teams = [];
  /** @type {PlaceView[]} */
  #places = [];
  #played = 0;
  /** Each player's place before the last result. @type {Map<string, number>} */
  #before = new Map();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("change", () => this.#follow());
  }

  #follow() {
    const { state, names, me, isTv } = this.#session;
    if (!state.contest) return;
    const { places, played } = state.contest;
    this.#session.ranking = this;
    [this.title, this.isEarned, this.teams] = [roundWords(state), played > 0, state.contest.teams];
    this.count = headcount(state, places).placed;
    if (places === this.#places && played === this.#played) return;
    if (played !== this.#played)
      this.#before = new Map(played > this.#played ? this.rows.map(({ player, place }) => [player, place]) : []);
    [this.#places, this.#played] = [places, played];
    const known = placesAround(state.contest, isTv ? undefined : me?.id);
    names.note(known);
    this.rows = known.map(({ player, name, place, chips, bets }) => {
      const behind = chips < places[0].chips ? say("board.behind", { amount: places[0].chips - chips }) : "";
      const rise = (this.#before.get(player) ?? place) - place;
      // Beside both a rise and a gap, a row has no room for the name.
      const gap = played && bets === 0 ? say("contest.no_bet_yet") : rise > 0 ? "" : behind;
      return { player, name, place, score: dollars(chips), tone: "", gap, rise };
    });
  }
}
