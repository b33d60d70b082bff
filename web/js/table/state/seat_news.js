// Saying why the player no longer has their seat or their place in the queue, and where their chips went.

import { say } from "../../shared/wording/words.js";

/** @import {PlayEvent, TableView, Waiting} from "../../shared/protocol.js" */
/** @import {Format, Layout} from "./ways_to_play.js" */

/** @param {number} net */
export const netInWords = (net) =>
  net ? say(net > 0 ? "status.you_win" : "status.you_lose", { amount: Math.abs(net) }) : say("status.you_break_even");

/** @param {number} net */
export const audienceResultWords = (net) =>
  net ? say(net > 0 ? "audience.wins" : "audience.loses", { amount: Math.abs(net) }) : say("audience.breaks_even");

/** It goes by the states themselves, since a phone that slept has missed the events. */
export class SeatNews {
  /** Stays until the player sits down or queues again. */
  text = "";
  /** The player's place in the queue, if a new layout seated the queue while the page slept, and let the place lapse. @type {Waiting | null} */
  missedSeating = null;
  /** Their place in the queue, under a layout that makes people wait. @type {Waiting | null} */
  #waiting = null;
  #seat = -1;
  /** What the player's hand came to, until they have stayed for another round. @type {number | null} */
  #net = null;
  /** The round in which they were last seen to hold cards, or 0. */
  #heldCardsIn = 0;
  #wasQueueing = false;
  #invite = 0;
  #game = 0;
  /** @type {"" | "left" | "removed" | "idle"} */
  #cause = "";

  /** The player is leaving the queue by choice. */
  expectLeaving() {
    this.#cause = "left";
  }

  /** The page is no longer that player, whatever becomes of their seat. @param {string} why */
  signOut(why) {
    [this.text, this.#seat, this.#wasQueueing, this.#waiting, this.missedSeating] = [why, -1, false, null, null];
  }

  /** @param {TableView} state @param {PlayEvent[]} events that led to it @param {string | undefined} me @param {Pick<Layout & Format, "seatsTheQueue" | "isForMoney">} table */
  follow(state, events, me, { seatsTheQueue, isForMoney }) {
    let chips = null;
    for (const event of events) {
      if ((event.type === "removed" || event.type === "idle") && event.player === me) this.#cause = event.type;
      if (event.type === "settle" && event.seat === this.#seat) this.#net = event.net;
      if (event.type === "leave" && event.seat === this.#seat) chips = event.amount;
    }
    const seat = state.seats.findIndex((each) => each && each.player === me);
    const waiting = state.queue.find(({ player }) => player === me) ?? null;
    const isQueueing = Boolean(waiting);
    const hasNightEnded = Boolean(state.result) && isForMoney && state.game !== this.#game;
    const isWelcome = !this.#cause && !state.locked && state.invite === this.#invite;
    if (this.#waiting && seatsTheQueue && isWelcome && seat < 0 && !isQueueing) this.missedSeating = this.#waiting;
    this.#waiting = seatsTheQueue ? null : waiting;
    if (seat >= 0 || isQueueing) this.text = "";
    else if (this.#seat >= 0)
      this.text = `${this.#aboutLastHand(state, me)} ${this.#aboutSeat(chips, isForMoney, hasNightEnded)}`.trim();
    else if (this.#wasQueueing) this.text = hasNightEnded ? say("news.night_ended") : this.#aboutQueue(state);
    if (!state.seats[seat]?.leaving && !isQueueing) this.#cause = "";
    [this.#seat, this.#wasQueueing, this.#invite, this.#game] = [seat, isQueueing, state.invite, state.game];
    this.#net = state.seats[seat]?.net ?? null;
    this.#heldCardsIn = state.seats[seat]?.hands.length ? state.round : 0;
  }

  /** For someone whose seat went with the round that they were playing. @param {TableView} state @param {string | undefined} me */
  #aboutLastHand({ round, last_round }, me) {
    const isNextRound = this.#heldCardsIn && round === this.#heldCardsIn + 1;
    const missed = isNextRound ? last_round?.seats.find((stake) => stake?.player === me) : null;
    const net = this.#net ?? missed?.net ?? null;
    return net === null ? "" : say("news.last_hand", { result: netInWords(net) });
  }

  /** @param {number | null} chips null if the page did not see them go @param {boolean} isForMoney @param {boolean} hasNightEnded */
  #aboutSeat(chips, isForMoney, hasNightEnded) {
    const back = !isForMoney
      ? ""
      : chips === null
        ? say("news.chips_back")
        : say("news.amount_back", { amount: chips });
    if (hasNightEnded) return `${say("news.night_ended")} ${back}`;
    if (this.#cause === "removed") return `${say("news.removed")} ${back}`;
    if (this.#cause === "idle") return `${say("news.idle")} ${back}`;
    return `${say(chips === null ? "news.given_up" : "news.left")} ${back}`;
  }

  /** @param {TableView} state */
  #aboutQueue({ locked, invite }) {
    if (this.#cause) return this.#cause === "removed" ? say("news.queue_removed") : "";
    if (locked) return say("news.queue_locked");
    return invite > this.#invite ? say("news.queue_new_invite") : say("news.queue_lapsed");
  }
}
