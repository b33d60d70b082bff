// What the page has read of the table's regulars, season and next night. None of it is in the table's state.

import { pauseBeforeRetry, request } from "../../shared/server/api.js";
import { Refusal } from "../../shared/wording/refusals.js";

/** @import {Session} from "./session.js" */

/** A route's answer, which is asked for again once it is out of date and wanted. @template Answer */
class Reading {
  /** @type {Answer | null} */
  latest = null;
  /** Not at first: a change before the socket's first snapshot would go unheard. */
  isOutdated = false;
  #isBusy = false;
  #read;
  #session;

  /** @param {Session} session @param {() => Promise<Answer>} read */
  constructor(session, read) {
    this.#session = session;
    this.#read = read;
  }

  async refresh() {
    if (!this.isOutdated || this.#isBusy) return;
    [this.isOutdated, this.#isBusy] = [false, true];
    await this.#session.spreadOut();
    try {
      this.latest = await this.#read();
      this.#session.changed();
    } catch (error) {
      this.isOutdated ||= error instanceof Refusal && ["unavailable", "rate_limited"].includes(error.code);
    }
    // A whole party may answer at once, and each answer is announced to all.
    await pauseBeforeRetry();
    this.#isBusy = false;
    if (this.isOutdated) this.#session.changed();
  }
}

export class ClubState {
  /** Resolves once a visitor is a regular again, or goes on as a new player. @type {(name: string) => Promise<void>} */
  askIfRegular = async () => {};
  /** Whether the visitor has said that they are none of the regulars. */
  isNewHere = false;

  /** @param {Session} session */
  constructor(session) {
    const at = () => ({ code: session.code });
    this.regulars = new Reading(session, () => request("GET api/tables/{code}/regulars", at()));
    this.claims = new Reading(session, () => request("GET api/tables/{code}/claims", at()));
    this.season = new Reading(session, () => request("GET api/tables/{code}/season", at()));
    this.next_night = new Reading(session, () => request("GET api/tables/{code}/next-night", at()));
  }

  outdateAll() {
    for (const reading of [this.regulars, this.claims, this.season, this.next_night]) reading.isOutdated = true;
  }

  /** Until then, regulars and the season stay out of sight. @returns {boolean} */
  get isPastFirstNight() {
    return [this.season, this.regulars].some(({ latest }) => latest && !latest.first_night);
  }
}
