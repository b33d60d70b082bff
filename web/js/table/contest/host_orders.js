// The host's orders that need a table between rounds. One that is given in mid-round waits for the round's end.

import { Refusal } from "../../shared/refusals.js";
import { say } from "../../shared/wording/words.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

/** @typedef {Extract<Unsent, {type: "open_contest" | "close_contest" | "end_night"}>} Order */

// The order clears the felt, so the last result has this long on the screen first.
const RESULT_SHOWN_MS = 2000;

/** @param {TableView} state */
const isInPlay = ({ phase }) => phase === "playing" || phase === "insurance";

export class HostOrders {
  /** With the status of the contest that it was given in. @type {{order: Order, status: string | undefined} | null} */
  #waiting = null;
  #showingResult = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("arrived", () => this.#sendIfDue());
    session.on("change", () => this.#sendIfDue());
  }

  /** What is waiting, in words; empty when nothing is. @returns {string} */
  get waitingWords() {
    return this.#waiting ? say(`occasion.waiting.${this.#waiting.order.type}`) : "";
  }

  /** Resolves once it is carried out or waiting. Rejects with a `Refusal`. @param {Order} order */
  async give(order) {
    const session = this.#session;
    this.cancel();
    try {
      // Even in mid-round, since the server names any other fault first.
      await session.send(order);
    } catch (error) {
      if (!(error instanceof Refusal) || error.key !== "round_in_play") throw error;
      this.#waiting = { order, status: session.latest.contest?.status };
      session.toast.show(this.waitingWords);
      session.changed();
    }
  }

  /** @returns {void} */
  cancel() {
    if (this.#waiting) this.#session.toast.show("");
    clearTimeout(this.#showingResult);
    [this.#waiting, this.#showingResult] = [null, 0];
    this.#session.changed();
  }

  #sendIfDue() {
    const { state, latest, mayHost, toast } = this.#session;
    if (!this.#waiting) return;
    // A contest that has just finished by itself keeps its podium.
    if (!mayHost || latest.contest?.status !== this.#waiting.status) return this.cancel();
    const { order } = this.#waiting;
    const send = () => this.give(order).catch(toast.showError);
    if (latest.phase === "betting") send();
    else if (!isInPlay(latest) && state.phase === "result") this.#showingResult ||= setTimeout(send, RESULT_SHOWN_MS);
  }
}
