// The player's own sealed bet. No state holds it, so it is asked for, and laid into the state that their screen shows.

import { pauseBeforeRetry, request } from "../../shared/server/api.js";
import { sumOf } from "../derived/stakes.js";

/** @import {PlayEvent, SealedBet, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "./session.js" */

export class OwnSealedBet {
  /** @type {{round: number, bet: SealedBet} | null} */
  #known = null;
  /** Counts the times that the bet may have changed, so that an answer from before one is dropped. */
  #changes = 0;
  /** Kept, since the page tells states and seats apart by identity. @type {{shown: TableView, withBet: TableView} | null} */
  #laid = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    if (!session.plays) return;
    session.on("arrived", (events) => this.#follow(events));
    session.on("snapshot", () => this.#ask());
  }

  /** The state as it would be if this one bet were in the open. @param {TableView} shown @returns {TableView} */
  shownIn(shown) {
    if (this.#known?.round !== shown.round) return shown;
    if (this.#laid?.shown !== shown) this.#laid = { shown, withBet: this.#layInto(shown, this.#known.bet) };
    return this.#laid.withBet;
  }

  /** @param {TableView} shown @param {SealedBet} bet @returns {TableView} */
  #layInto(shown, { amount, side, box }) {
    const own = shown.seats[this.#sealedSeatIn(shown)];
    if (!own) return shown;
    const withBet = { ...own, bet: amount, side, box: box ?? own.box, stack: own.stack - amount - sumOf(side) };
    return { ...shown, seats: shown.seats.map((seat) => (seat === own ? withBet : seat)) };
  }

  /** The player's seat if its bet is sealed, or -1. @param {TableView} state */
  #sealedSeatIn({ phase, seats }) {
    return phase === "betting" ? seats.findIndex((seat) => seat?.sealed && seat.player === this.#session.me?.id) : -1;
  }

  /** @param {PlayEvent[]} events */
  #follow(events) {
    const { latest, bet: draft, layout } = this.#session;
    const number = this.#sealedSeatIn(latest);
    // After a deal it is kept, since the screen may still be at the betting.
    if (number < 0 && latest.phase === "betting") this.#known = null;
    if (number < 0) return;
    if (!events.some((event) => event.type === "sealed" && event.seat === number)) return;
    // Most likely the one that this page sent, though another device may have sent one too.
    if (draft.sending?.amount) this.#learn(latest.round, draft.sending);
    // Each answer has the server read the whole table, which a large party cannot afford for every bet.
    if (layout.showsEveryone || !draft.sending?.amount) this.#ask();
    else this.#changes += 1;
  }

  /** @param {number} round @param {SealedBet} bet */
  #learn(round, bet) {
    [this.#known, this.#laid] = [{ round, bet }, null];
    this.#session.changed();
  }

  async #ask() {
    const session = this.#session;
    const asked = ++this.#changes;
    const isWanted = () => asked === this.#changes && !session.isGone && this.#sealedSeatIn(session.latest) >= 0;
    while (isWanted()) {
      const answer = await request("GET api/tables/{code}/sealed", { code: session.code }).catch(() => null);
      if (answer?.bet && isWanted()) return this.#learn(session.latest.round, answer.bet);
      await pauseBeforeRetry();
    }
  }
}
