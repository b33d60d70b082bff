// The player's own sealed move. No state holds it, so it is remembered from the tap or else asked for.

import { pauseBeforeRetry, request } from "../../../shared/server/api.js";
import { MOVES, buttonFor } from "../../controls/move_buttons.js";

/** @import {Move, TableView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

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
    // A move is refused if another device was first.
    session.on("moveSent", (move) => (this.#known = { beat: beatOf(session.state), move }));
    session.on("change", () => this.#askIfUnknown());
  }

  /** Null unless the seat is sealed and the move is known. @returns {Move | null} */
  get move() {
    const { seat, state } = this.#session;
    return seat?.sealed && this.#known.beat === beatOf(state) ? this.#known.move : null;
  }

  /** Mark its button. @returns {void} */
  draw() {
    const chosen = this.move;
    for (const move of MOVES) buttonFor(move).classList.toggle("chosen", move === chosen);
  }

  async #askIfUnknown() {
    const session = this.#session;
    const beat = beatOf(session.state);
    const isSealed = session.state.phase !== "betting" && session.ownSeat?.sealed;
    if (this.#isAsking || session.isGone || !isSealed || this.move || beat !== beatOf(session.latest)) return;
    this.#isAsking = true;
    const answer = await request("GET api/tables/{code}/sealed", { code: session.code }).catch(() => null);
    if (answer?.move && beat === beatOf(session.latest)) this.#known = { beat, move: answer.move };
    else await pauseBeforeRetry();
    this.#isAsking = false;
    session.changed();
  }
}
