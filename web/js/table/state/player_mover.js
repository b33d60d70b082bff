// Playing one's own seat, or having none.

import { say } from "../../shared/wording/words.js";
import { headcount } from "../derived/headcount.js";
import { yetToBet } from "../derived/stakes.js";

/** @import {SeatView} from "../../shared/protocol.js" */
/** @import {Decision, Mover} from "./mover.js" */
/** @import {Session} from "./session.js" */

/** @implements {Mover} */
export class PlayerMover {
  decidesAlone = true;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {number} */
  get seatNumber() {
    const { plays, state, me } = this.#session;
    return plays ? state.seats.findIndex((seat) => seat && seat.player === me?.id) : -1;
  }

  /** @returns {SeatView | null} */
  get seat() {
    return this.#session.state.seats[this.seatNumber] ?? null;
  }

  /** @returns {string} */
  get panel() {
    const [{ seat }, session] = [this, this.#session];
    const { state, format } = session;
    if (!session.plays) return "";
    if (!seat && session.isBroke) return "topping-up";
    if (!seat) return state.queue[session.placeInQueue]?.held_until === null ? "queueing" : "joining";
    if (format.onlyLooksOn(session, seat)) return "looking-on";
    // Buying in also brings a player back.
    const needsBuyIn = format.isForMoney && !seat.stack && !seat.bet;
    if (seat.away && !seat.turn && !seat.leaving && !needsBuyIn) return "away";
    if (seat.hands.length) return state.phase === "insurance" && seat.turn ? "insuring" : "moves";
    return seat.stack + seat.bet < state.rules.min_bet ? "topping-up" : "betting";
  }

  /** @returns {boolean} */
  get takesBets() {
    return this.#session.state.phase === "betting";
  }

  /** @returns {Mover["clock"]} */
  get clock() {
    const { state } = this.#session;
    const { deadline, timers, audience } = state;
    const awaited = this.takesBets ? yetToBet(state) : state.seats.filter((seat) => seat?.turn);
    if (audience?.vote && awaited.length === 1 && awaited[0]?.audience && headcount(state).waiting <= 1)
      return { deadline: audience.vote.deadline, timer: timers.audience, isForVote: true };
    return { deadline: this.seat?.turn?.deadline ?? deadline, timer: this.takesBets ? timers.bet : timers.turn };
  }

  /** @param {Parameters<Mover["betLabel"]>[0]} bet @returns {string} */
  betLabel({ amount, side, isPlaced }) {
    const { state } = this.#session;
    const isLast = this.takesBets && !state.paused && yetToBet(state).every((other) => other === this.seat);
    const offer = !amount ? "bet.send" : side ? "bet.send_with_side" : "bet.send_amount";
    return say(isPlaced ? "bet.placed" : isLast ? "bet.deal" : offer, { amount, side });
  }

  /** @param {Decision} decision @returns {Promise<void>} */
  send(decision) {
    return this.#session.send(decision);
  }
}
