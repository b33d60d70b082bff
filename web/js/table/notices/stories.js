// Following the places from round to round, so that a result's headline can say what changed.

import { LEADERS } from "../../results/result_words.js";
import { headlineInWords } from "../derived/round_headline.js";
import { roundStory } from "../derived/round_story.js";
import { roundsOver } from "../derived/stakes.js";
import { announce } from "./announcements.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Change, Places} from "../derived/round_story.js" */
/** @import {Session} from "../state/session.js" */

class Stories {
  /** The places as last seen, with the game and the last round that they count. @type {(Places & {game: number, round: number}) | null} */
  #seen = null;
  /** What one round did to them. @type {(Change & {round: number}) | null} */
  #change = null;
  #announced = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {TableView} settled */
  of(settled) {
    const { ways, names } = this.#session;
    this.#follow();
    // Who has won in the end is for the podium to tell.
    const change = this.#change?.round === settled.round && !settled.result ? this.#change : null;
    const labels = { labelOf: names.shortLabelOf.bind(names) };
    return roundStory(change, ways.layoutFor(settled).loneWinners(settled), labels);
  }

  onChange() {
    this.#follow();
    const { headline } = this.#session.ending;
    if (headline?.moment !== "story") return;
    const news = `${roundsOver(this.#session.state)} ${headline.star?.player}`;
    if (this.#announced === (this.#announced = news)) return;
    announce(headlineInWords(headline));
    const { isTv, speaker, layout, names, ending } = this.#session;
    // A blackjack or a big win has just had its own fanfare.
    if (isTv && ending.settled && !layout.headline(ending.settled, names).moment) speaker.play("headline");
  }

  #follow() {
    const [{ ranking, state }, before] = [this.#session, this.#seen];
    this.#seen = null;
    if (!ranking?.isEarned || !ranking.rows.length) return;
    const { rows, count, round, teams = [] } = ranking;
    // At a large party, any further rows are those around this page's player.
    const after = (this.#seen = { rows: rows.slice(0, LEADERS), count, teams, round, game: state.game });
    // A page that has just opened, or has slept through a round, cannot know what this one changed.
    if (before?.game === after.game && before.round + 1 === round) this.#change = { before, after, round };
  }
}

/** A party and a contest each ask for this, after setting up their places. @param {Session} session */
export function followStories(session) {
  const stories = (session.ending.stories ??= new Stories(session));
  session.on("change", () => stories.onChange());
}
