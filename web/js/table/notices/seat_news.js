// Saying why the player no longer has their seat or their place in the queue, and where their chips went.

import { dollars } from "../../shared/amounts.js";

/** @import {PlayEvent, TableView, Waiting} from "../../shared/protocol.js" */

/** It goes by the states themselves, since a phone that slept has missed the events. */
export class SeatNews {
  /** Stays until the player sits down or queues again. */
  text = "";
  /** The player's place in the queue, if the table became a party and let it lapse while the page slept. @type {Waiting | null} */
  sleptThroughParty = null;
  /** Their place in the queue for a table of seven. @type {Waiting | null} */
  #waiting = null;
  #seat = -1;
  #wasQueueing = false;
  #invite = 0;
  /** @type {"" | "left" | "removed" | "idle"} */
  #cause = "";

  /** The player is leaving the queue by choice. */
  expectLeaving() {
    this.#cause = "left";
  }

  /** @param {TableView} state @param {PlayEvent[]} events that led to it @param {string | undefined} me */
  follow(state, events, me) {
    let chips = null;
    for (const event of events) {
      if ((event.type === "removed" || event.type === "idle") && event.player === me) this.#cause = event.type;
      if (event.type === "leave" && event.seat === this.#seat) chips = event.amount;
    }
    const seat = state.seats.findIndex((each) => each && each.player === me);
    const waiting = state.queue.find(({ player }) => player === me) ?? null;
    const [isQueueing, isParty] = [Boolean(waiting), state.rules.turn_order === "party"];
    const isWelcome = !this.#cause && !state.locked && state.invite === this.#invite;
    if (this.#waiting && isParty && isWelcome && seat < 0 && !isQueueing) this.sleptThroughParty = this.#waiting;
    this.#waiting = isParty ? null : waiting;
    if (seat >= 0 || isQueueing) this.text = "";
    else if (this.#seat >= 0) this.text = this.#aboutSeat(chips, state).trim();
    else if (this.#wasQueueing) this.text = this.#aboutQueue(state);
    if (!state.seats[seat]?.leaving && !isQueueing) this.#cause = "";
    [this.#seat, this.#wasQueueing, this.#invite] = [seat, isQueueing, state.invite];
  }

  /** @param {number | null} chips null if the page did not see them go @param {TableView} state */
  #aboutSeat(chips, { contest, result }) {
    const back = contest ? "" : chips === null ? "Your chips are back in your bankroll." : `${dollars(chips)} went back to your bankroll.`;
    if (result && !contest) return `The host has ended the night. ${back}`;
    if (this.#cause === "removed") return `The host has removed you. ${back}`;
    if (this.#cause === "idle") return `Your seat was freed after 15 idle minutes. ${back}`;
    return `${chips === null ? "Your seat was given up while you were away" : "You have left your seat"}. ${back}`;
  }

  /** @param {TableView} state */
  #aboutQueue({ locked, invite, contest, result }) {
    if (result && !contest) return "The host has ended the night.";
    if (this.#cause) return this.#cause === "removed" ? "The host has taken you out of the queue." : "";
    if (locked) return "The host has locked the table, which ended the queue.";
    return invite > this.#invite ? "The host has replaced the invite, which ended the queue." : "Your place in the queue has lapsed.";
  }
}
