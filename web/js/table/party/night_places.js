// Where everybody stands tonight, asked for once a round, after its result has been shown.

import { toneOf } from "../../shared/amounts.js";
import { request } from "../../shared/api.js";
import { pauseBeforeRetry } from "../../shared/load_later.js";
import { say, signedDollars } from "../../shared/wording/words.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/**
 * @typedef {object} Place
 * @property {string} player
 * @property {string} name
 * @property {number} place shared by those who are level
 * @property {string} score what the place goes by, in words
 * @property {string} tone the class that colours it
 * @property {number} rise places gained in the last round
 * @property {string} [gap] how far behind the leader, in words
 */

/** All that the screens know of places, whatever they go by. `rows` are best first. @typedef {{title: string, rows: Place[]}} Places */

// So that a hundred phones do not ask in one instant.
const SPREAD_MS = 600;

/** @param {TableView} state */
const roundsOver = ({ round, phase }) => round - Number(phase !== "result");

export class NightPlaces {
  title = say("board.tonight");
  /** Empty until a round has been played. @type {Place[]} */
  rows = [];
  #loadedAfter = -1;
  #isLoading = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("change", () => this.#loadIfDue());
  }

  async #loadIfDue() {
    const session = this.#session;
    const over = roundsOver(session.state);
    if (session.state.result && !session.state.contest) [this.rows, this.#loadedAfter] = [[], -1];
    const isOnScreen = () => over === roundsOver(session.latest);
    if (
      this.#isLoading ||
      session.isGone ||
      !session.isParty ||
      session.state.contest ||
      session.state.result ||
      over === this.#loadedAfter ||
      !isOnScreen()
    )
      return;
    this.#isLoading = true;
    if (!session.isTv && this.#loadedAfter >= 0)
      await new Promise((resolve) => setTimeout(resolve, Math.random() * SPREAD_MS));
    const night = await request("GET api/tables/{code}/places", { code: session.code }).catch(() => null);
    if (!night) await pauseBeforeRetry();
    // Places from a later round would tell its result ahead of its cards.
    else if (isOnScreen()) {
      const before = new Map(this.rows.map(({ player, place }) => [player, place]));
      session.names.note(night.places);
      this.rows = (night.rounds ? night.places : []).map(({ player, name, place, net }) => {
        return {
          player,
          name,
          place,
          score: signedDollars(net),
          tone: toneOf(net),
          rise: (before.get(player) ?? place) - place,
        };
      });
      this.#loadedAfter = over;
    }
    this.#isLoading = false;
    session.changed();
  }
}
