// Finding people by name, for the host of a table whose state does not show everyone.

import { request } from "../../shared/server/api.js";

/** @import {FoundPerson} from "../../shared/protocol.js" */
/** @import {Session} from "./session.js" */

// Each search has the server read the whole table, so it waits for a pause in the typing.
const TYPING_MS = 200;

export class PeopleFinder {
  /** The last answer: the first `people` of the `count` who have that name. @type {{name: string, count: number, people: FoundPerson[]} | null} */
  answer = null;
  #typing = 0;
  #wanted = "";
  #session;
  #report;

  /** @param {Session} session @param {(error: unknown) => void} report */
  constructor(session, report) {
    this.#session = session;
    this.#report = report;
  }

  /** Nothing is asked where the state shows everyone. @param {string} name as typed, or the last one again */
  find(name = this.#wanted) {
    this.#wanted = name.trim();
    clearTimeout(this.#typing);
    if (!this.#wanted || this.#session.layout.showsEveryone) this.answer = null;
    else this.#typing = setTimeout(() => this.#ask(this.#wanted).catch(this.#report), TYPING_MS);
    this.#session.changed();
  }

  /** @param {string} name */
  async #ask(name) {
    const session = this.#session;
    const found = await request("GET api/tables/{code}/people", { code: session.code, name });
    if (name !== this.#wanted) return;
    session.names.note(found.people);
    this.answer = { name, ...found };
    session.changed();
  }
}
