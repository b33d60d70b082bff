// The player's own sealed move. No state holds it, so it is remembered from the tap or else asked for.

import { request } from "../../shared/api.js";
import { pauseBeforeRetry } from "../../shared/load_later.js";
import { MOVES, buttonFor } from "../controls/move_buttons.js";

/** @import {Move, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @param {TableView} state */
const beatOf = ({ round, phase, last_beat }) => `${round} ${phase} ${last_beat?.number ?? 0}`;

export class OwnChoice {
  /** @type {{beat: string, move: Move | null}} */
  #known = { beat: "", move: null };
  #isAsking = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("change", () => this.#askIfUnknown());
  }

  /** Null unless the seat is sealed and the move is known. @returns {Move | null} */
  get move() {
    const { seat, state } = this.#session;
    return seat?.sealed && this.#known.beat === beatOf(state) ? this.#known.move : null;
  }

  /** @param {Move | null} move the one being sent, or null if it was refused, as when another device was first */
  expect(move) {
    this.#known = { beat: beatOf(this.#session.state), move };
  }

  /** Mark its button. @returns {void} */
  draw() {
    const chosen = this.move;
    for (const move of MOVES) buttonFor(move).classList.toggle("chosen", move === chosen);
  }

  async #askIfUnknown() {
    const session = this.#session;
    const beat = beatOf(session.state);
    const isSealed = session.state.phase !== "betting" && session.seat?.sealed;
    if (this.#isAsking || session.isGone || !isSealed || this.move || beat !== beatOf(session.latest)) return;
    this.#isAsking = true;
    const answer = await request("GET api/tables/{code}/sealed", { code: session.code }).catch(() => null);
    if (answer?.move && beat === beatOf(session.latest)) this.#known = { beat, move: answer.move };
    else await pauseBeforeRetry();
    this.#isAsking = false;
    session.changed();
  }
}
