// A round's ending: its headline on a TV, and the moment of a blackjack or a big win.

import { byId, oncePerFrame } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";
import { endFlights } from "../animation/flying_pieces.js";
import { momentOf } from "./moments.js";
import { Plaque } from "./plaque.js";
import { roundHeadline } from "./round_headline.js";

/** @import {PlayEvent, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */
/** @import {RoundHeadline} from "./round_headline.js" */

// The dealer's cards use up some of the result's time, so a room may still be reading it when bets open.
const READING_MS = 6000;
const MOMENT_MS = 3000;

export class Drama {
  /** The last round as it was settled, with those who have left since. @type {TableView | null} */
  #settled = null;
  /** Timers, which are 0 once they have run out. */
  #running = { reading: 0, moment: 0 };
  #plaque = new Plaque();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#plaque.node.id = "round-news";
    session.on("event", ({ event, after }) => this.#follow(event, after));
    session.on(
      "change",
      oncePerFrame(() => this.#draw()),
    );
  }

  /** Whether bets have opened, and the result before them is still being read. @returns {boolean} */
  get isLookingBack() {
    const { phase, round } = this.#session.state;
    return phase === "betting" && Boolean(this.#running.reading) && this.#settled?.round === round - 1;
  }

  /** That of the result on show. @returns {RoundHeadline | null} */
  get headline() {
    const { state, names } = this.#session;
    if (state.phase !== "result" && !this.isLookingBack) return null;
    const settled =
      this.#settled && (this.isLookingBack || this.#settled.round === state.round) ? this.#settled : state;
    return roundHeadline(settled, { labelOf: (person) => names.shortLabelOf(person) });
  }

  /** Make way for other news. @returns {void} */
  stopLookingBack() {
    this.#stop("reading");
    this.#stop("moment");
  }

  /** @param {PlayEvent} event @param {TableView} after */
  #follow(event, after) {
    const { seatNumber, isTv, speaker } = this.#session;
    const isOwn = "seat" in event && event.seat === seatNumber;
    if (event.type === "card" || (isOwn && (event.type === "bet" || event.type === "sealed"))) this.stopLookingBack();
    if (event.type !== "settle" || document.hidden) return;
    if (isOwn && momentOf(after.seats[seatNumber], after.rules)) this.#start("moment", MOMENT_MS);
    if (this.#settled === after) return;
    this.#settled = after;
    this.#start("reading", READING_MS);
    if (isTv && roundHeadline(after, this.#session.names).moment) speaker.play("fanfare");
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
  get #ownMoment() {
    const settled = this.#running.moment ? this.#settled : null;
    const seat = settled?.seats[this.#session.seatNumber];
    if (!settled || !seat?.net) return null;
    const moment = momentOf(seat, settled.rules);
    const title = moment === "blackjack" ? say("headline.blackjack") : say("status.you_win", { amount: seat.net });
    return {
      title,
      line: moment === "blackjack" ? say("status.you_win", { amount: seat.net }) : "",
      star: { ...seat, net: seat.net },
      moment,
    };
  }

  #draw() {
    const { isTv, isParty, names } = this.#session;
    // A party's TV has the headline in its own news.
    const news = !isTv ? this.#ownMoment : isParty ? null : this.headline;
    if (!this.#plaque.node.isConnected) byId("felt").append(this.#plaque.node);
    byId("felt").classList.toggle("with-news", Boolean(news));
    this.#plaque.draw(news, names, this.isLookingBack);
  }
}

/** @param {Session} session */
export function setUpDrama(session) {
  session.drama = new Drama(session);
  session.on("landed", endFlights);
  // A dialog asks the server for standings, history or a bankroll, which do not wait for the cards.
  const opened = new MutationObserver(
    (changes) =>
      changes.some(({ target }) => target instanceof HTMLDialogElement && target.open) && session.playback.catchUp(),
  );
  opened.observe(document.body, { subtree: true, attributeFilter: ["open"] });
}
