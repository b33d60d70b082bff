// A round's ending: how long its headline, and the moment of a blackjack or a big win, stay on show.

import { say } from "../../shared/wording/words.js";
import { momentOf } from "../derived/moments.js";
import { dealerTitle } from "../derived/round_headline.js";

/** @import {PlayEvent, TableView} from "../../shared/protocol.js" */
/** @import {RoundHeadline} from "../derived/round_headline.js" */
/** @import {Session} from "./session.js" */

// The dealer's cards use up some of the result's time, so a room may still be reading it when bets open.
const READING_MS = 6000;
const MOMENT_MS = 3000;

export class RoundEnding {
  /** The last round as it was settled, with those who have left since. @type {TableView | null} */
  settled = null;
  /** What tells a round's bigger story, once a screen that keeps places has loaded. @type {{of(settled: TableView): RoundHeadline | null, onChange(): void} | null} */
  stories = null;
  /** The format's headline while bets are made. @type {() => RoundHeadline | null} */
  preview = () => null;
  /** Timers, which are 0 once they have run out. */
  #running = { reading: 0, moment: 0 };
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("event", ({ event, after }) => this.#follow(event, after));
  }

  /** Whether bets have opened, and the result before them is still being read. @returns {boolean} */
  get isLookingBack() {
    const { phase, round } = this.#session.state;
    return phase === "betting" && Boolean(this.#running.reading) && this.settled?.round === round - 1;
  }

  /** That of the result on show. @returns {RoundHeadline | null} */
  get headline() {
    const { state, names, ways } = this.#session;
    if (state.phase !== "result" && !this.isLookingBack) return null;
    // Whoever won most in a contest's last round has often won it all.
    const ended = this.#session.stage.isSecret && this.#session.format.endWords(state);
    const settled = this.settled && (this.isLookingBack || this.settled.round === state.round) ? this.settled : state;
    if (ended)
      return { title: dealerTitle(settled), line: ended, star: null, moment: null, tab: say("contest.last.tab") };
    return (
      this.stories?.of(settled) ??
      ways.layoutFor(settled).headline(settled, { labelOf: (person) => names.shortLabelOf(person) })
    );
  }

  /** For a large screen. A room may bet in seconds, so only a story keeps the coming round's news waiting. @returns {RoundHeadline | null} */
  get news() {
    const { headline } = this;
    return headline?.moment === "story" ? headline : (this.preview() ?? headline);
  }

  #stopLookingBack() {
    this.#stop("reading");
    this.#stop("moment");
  }

  /** @param {PlayEvent} event @param {TableView} after */
  #follow(event, after) {
    const { seatNumber, isTv, speaker, names, ways } = this.#session;
    const isOwn = "seat" in event && event.seat === seatNumber;
    if (event.type === "card" || (isOwn && (event.type === "bet" || event.type === "sealed"))) this.#stopLookingBack();
    if (event.type !== "settle" || document.hidden) return;
    if (isOwn && momentOf(after.seats[seatNumber], after.rules)) this.#start("moment", MOMENT_MS);
    if (this.settled === after) return;
    this.settled = after;
    this.#start("reading", READING_MS);
    if (isTv && ways.layoutFor(after).headline(after, names).moment) speaker.play("fanfare");
  }

  /** @param {"reading" | "moment"} timer @param {number} lasting */
  #start(timer, lasting) {
    this.#stop(timer);
    this.#running[timer] = setTimeout(() => {
      this.#running[timer] = 0;
      this.#session.changed();
    }, lasting);
  }

  /** @param {"reading" | "moment"} timer */
  #stop(timer) {
    clearTimeout(this.#running[timer]);
    this.#running[timer] = 0;
  }

  /** @returns {RoundHeadline | null} */
  get ownMoment() {
    const settled = this.#running.moment ? this.settled : null;
    const seat = settled?.seats[this.#session.seatNumber];
    if (!settled || !seat?.net) return null;
    const moment = momentOf(seat, settled.rules);
    const won = say("status.you_win", { amount: seat.net });
    const [title, line] = moment === "blackjack" ? [say("headline.blackjack"), won] : [won, ""];
    return { title, line, star: seat, moment };
  }
}
