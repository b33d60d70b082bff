// Where everybody stands in a contest. It goes by the state on the screen, and so is never ahead of the cards.

import { dollars, say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";
import { roundsOver } from "../../derived/stakes.js";
import { placesAround, roundWords } from "./contest_wording.js";

/** @import {ContestView, TeamPlace} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {RankedPlayer, Ranking} from "../../state/ways_to_play.js" */

/** @implements {Ranking} */
export class ContestPlaces {
  isEarned = false;
  title = "";
  /** @type {RankedPlayer[]} */
  rows = [];
  count = 0;
  round = 0;
  /** @type {TeamPlace[]} */
  teams = [];
  /** What the rows were made from. @type {{contest?: ContestView, followed?: string}} */
  #source = {};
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
    const { state, names, followed } = this.#session;
    if (!state.contest) return;
    const { places, played } = state.contest;
    this.#session.ranking = this;
    [this.title, this.isEarned, this.teams] = [roundWords(state), played > 0, state.contest.teams];
    const { placed, avatars } = headcount(state, places);
    [this.count, this.round] = [placed, roundsOver(state)];
    names.noteAvatars(Object.fromEntries(places.map(({ player }, row) => [player, avatars[row]])));
    if (state.contest === this.#source.contest && followed === this.#source.followed) return;
    if (played !== this.#played)
      this.#before = new Map(played > this.#played ? this.rows.map(({ player, place }) => [player, place]) : []);
    [this.#source, this.#played] = [{ contest: state.contest, followed }, played];
    const known = placesAround(state.contest, followed);
    names.note(known);
    this.rows = known.map(({ player, name, place, chips, bets }) => {
      const rise = (this.#before.get(player) ?? place) - place;
      const note = played && bets === 0 ? say("contest.no_bet_yet") : "";
      return { player, name, place, amount: chips, score: dollars(chips), tone: "", note, rise };
    });
  }
}
