// What the player has tapped, typed or chosen, and the server does not hold yet.

import { dollars, parseDollars } from "../../shared/amounts.js";

/** @import {Move, SeatView, TableView} from "../../shared/protocol.js" */

const DOUBLE_TAP_MS = 400;

/** On wifi the next decision arrives between the two taps of a double tap, under the same finger. */
export class TapGuard {
  #isUp = false;
  #onChange;

  /** @param {(isUp: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Whether a tap that sends something is meant, and not the echo of the one before. */
  admit() {
    if (this.#isUp) return false;
    this.#onChange((this.#isUp = true));
    setTimeout(() => this.#onChange((this.#isUp = false)), DOUBLE_TAP_MS);
    return true;
  }
}

/** The bet that is being built. */
export class BetDraft {
  text = "";
  /** What the player bet when they last played. */
  previous = 0;
  #setFrom = { round: 0, bet: 0 };

  get cents() {
    return parseDollars(this.text) ?? 0;
  }

  set cents(cents) {
    this.text = cents ? dollars(cents) : "";
  }

  /** Take up the bet that the server holds, if that is news. @param {TableView} state @param {SeatView} seat */
  follow(state, seat) {
    const past = state.last_round?.seats[state.seats.indexOf(seat)];
    const played = past?.player === seat.player;
    if (played) this.previous = past.bet;
    // A bet built while waiting for the next round is kept; one that was played is not.
    if (seat.bet !== this.#setFrom.bet || (state.round !== this.#setFrom.round && played)) this.cents = seat.bet;
    this.#setFrom = { round: state.round, bet: seat.bet };
  }
}

/** What a move was picked for. @param {TableView} state @param {SeatView} seat */
const situation = (state, seat) => JSON.stringify([state.round, seat.hands.map((hand) => hand.cards)]);

/** The turn that has been answered, and the move picked ahead of the next. */
export class MoveChoice {
  answeredTurn = 0;
  /** @type {Move | null} */
  pickedAhead = null;
  #pickedFor = "";
  #consideredTurn = 0;

  /** Pick a move ahead, or take that pick back. @param {Move} move @param {TableView} state @param {SeatView} seat */
  togglePick(move, state, seat) {
    this.pickedAhead = this.pickedAhead === move ? null : move;
    this.#pickedFor = situation(state, seat);
  }

  /**
   * The move to make for the player now, given once. A pick lapses when the cards change.
   * @param {TableView} state @param {SeatView | null} seat @param {boolean} standOn21
   */
  takeAutomatic(state, seat, standOn21) {
    if (!seat || this.#pickedFor !== situation(state, seat)) this.pickedAhead = null;
    const turn = seat?.turn;
    if (!turn || turn.id === this.answeredTurn || (turn.id === this.#consideredTurn && !this.pickedAhead)) return null;
    this.#consideredTurn = turn.id;
    const move = this.pickedAhead ?? (standOn21 && seat.hands[turn.hand].total === 21 ? "stand" : null);
    this.pickedAhead = null;
    return move && turn.moves.includes(move) ? { turn: turn.id, move } : null;
  }
}
