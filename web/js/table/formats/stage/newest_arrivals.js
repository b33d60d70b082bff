// The latest to join a large party's lobby, whose state shows only the earliest.

import { request } from "../../../shared/server/api.js";
import { headcount } from "../../derived/headcount.js";

/** @import {FoundPerson} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** @typedef {Pick<FoundPerson, "player" | "name"> & {team?: number | null, away?: boolean}} Arrival */

// As many as can be read from a sofa.
const MOST_SHOWN = 20;
// Each answer has the server read the whole table.
const PAUSE_MS = 1000;

export class NewestArrivals {
  /** @type {Arrival[] | null} */
  #people = null;
  #askedFor = "";
  #isAsking = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The newest first. Only a TV and the host ask, since a guest's phone shows them their own name. */
  follow() {
    const { state, layout, isTv, mayHost, watchOnly } = this.#session;
    if (layout.showsEveryone || watchOnly || !(isTv || mayHost)) {
      this.#askedFor = "";
      return (this.#people = null);
    }
    const { seated, away, teams } = headcount(state);
    const room = JSON.stringify([state.game, seated, away, teams]);
    if (room !== this.#askedFor && !this.#isAsking) this.#ask(room);
    return this.#people;
  }

  /** @param {string} room how it stands, so that a change to it is noticed */
  async #ask(room) {
    const session = this.#session;
    const wanted = { code: session.code, newest: true, limit: MOST_SHOWN };
    this.#isAsking = true;
    // After a failure the names stay as they are, and it is asked again.
    const found = await request("GET api/tables/{code}/people", wanted).catch(() => null);
    if (found) {
      [this.#people, this.#askedFor] = [found.people, room];
      session.names.noteCurrent(found.people);
      session.changed();
    }
    setTimeout(() => {
      this.#isAsking = false;
      session.changed();
    }, PAUSE_MS);
  }
}
