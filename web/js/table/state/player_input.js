// What the player has tapped, typed or chosen, and the server does not hold yet.

import { parseDollars } from "../../shared/input/typed_input.js";
import { wholeDollars } from "../../shared/wording/amounts.js";
import { dollars } from "../../shared/wording/words.js";
import { chipsToBet } from "../derived/stakes.js";

/** @import {Move, SealedBet, SeatView, TableView} from "../../shared/protocol.js" */

const DOUBLE_TAP_MS = 400;
const SETTLING_MS = 500;
// Long enough to see that a hand has ended by itself, and to stop the finger that was going to end it.
const NOTICING_MS = 2000;
const CLOSING_MOVES = ["stand", "insure", "decline"];

/** Keeps taps from what they were not meant for. */
export class TapGuard {
  /** On wifi the next decision arrives between the two taps of a double tap, under the same finger. */
  isEchoing = false;
  /** The controls have just changed or come into view, and a finger may have been on its way to what was there. */
  isSettling = false;
  /** A hand has given way to the next unasked, and the moves are off until the player can have noticed. */
  isPausing = false;
  #timers = { isEchoing: 0, isSettling: 0, isPausing: 0 };
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Whether a tap that sends something is meant, and not the echo of the one before. */
  admit() {
    if (this.isEchoing) return false;
    this.#raise("isEchoing", DOUBLE_TAP_MS);
    return true;
  }

  settle() {
    this.#raise("isSettling", SETTLING_MS);
  }

  /** The moves are now for another decision. A pause never takes more than half of its time. @param {"expected" | "unasked"} change @param {number} msLeft */
  guardNextDecision(change, msLeft) {
    if (change === "unasked") this.#raise("isPausing", Math.min(NOTICING_MS, msLeft / 2));
    else this.#raise("isEchoing", SETTLING_MS);
  }

  /** @param {"isEchoing" | "isSettling" | "isPausing"} guard @param {number} forMs */
  #raise(guard, forMs) {
    const set = (/** @type {boolean} */ isUp) => {
      this[guard] = isUp;
      this.#onChange();
    };
    clearTimeout(this.#timers[guard]);
    this.#timers[guard] = setTimeout(() => set(false), forMs);
    set(true);
  }
}

/** A bet and its side bets, for comparing. @param {number} amount @param {Record<string, number>} side */
export const stakesOf = (amount, side = {}) => `${amount} ${Object.entries(side).sort()}`;

/** The bet that is being built. */
export class BetDraft {
  text = "";
  /** What the player bet when they last played. */
  previous = 0;
  /** The side bets as tapped, which `sideBets` keeps within the limits. @type {Record<string, number>} */
  side = {};
  /** @type {Record<string, number>} */
  previousSide = {};
  /** The bet last asked for, until the server has answered. @type {SealedBet | null} */
  sending = null;
  #setFrom = { round: 0, stakes: stakesOf(0) };

  get cents() {
    return parseDollars(this.text) ?? 0;
  }

  set cents(cents) {
    this.text = cents ? dollars(cents) : "";
  }

  empty() {
    [this.text, this.side] = ["", {}];
  }

  /** The side bets to show and to send: none above the bet, nor beyond the chips that it leaves. @param {TableView} state @param {SeatView} seat */
  sideBets({ rules }, seat) {
    const bet = Math.max(wholeDollars(this.cents), rules.min_bet);
    let left = chipsToBet(seat) - bet;
    /** @type {Record<string, number>} */
    const side = {};
    for (const [name, wanted] of rules.side_bets ? Object.entries(this.side) : []) {
      const amount = Math.min(wanted, bet, left);
      if (amount > 0) left -= side[name] = amount;
    }
    return side;
  }

  /** Take up the bet that the server holds, if that is news. @param {TableView} state @param {SeatView} seat */
  follow(state, seat) {
    const played = state.last_round?.seats.find((past) => past?.player === seat.player);
    if (played) [this.previous, this.previousSide] = [played.bet, { ...played.side }];
    // A bet built while waiting for the next round is kept; one that was played is not.
    const stakes = stakesOf(seat.bet, seat.side);
    const isNews = stakes !== this.#setFrom.stakes || (state.round !== this.#setFrom.round && played);
    if (isNews && !this.sending) [this.cents, this.side] = [seat.bet, { ...seat.side }];
    this.#setFrom = { round: state.round, stakes };
  }
}

/** Which of a party's hands the player backs. The server hears of a pick only with a bet, so until then the tab keeps it. */
export class BoxPick {
  /** @type {number | null} */
  #picked = null;
  #key;

  /** @param {string} table */
  constructor(table) {
    this.#key = `holecard-box:${table}`;
    try {
      this.#picked = JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
    } catch {}
  }

  /** Storage may be switched off, and then the pick lasts until the page closes. @param {number} box */
  set(box) {
    if (this.#picked === (this.#picked = box)) return;
    try {
      sessionStorage.setItem(this.#key, String(box));
    } catch {}
  }

  /** The box for the next bet, where there are several. @param {TableView} state @param {SeatView} seat */
  boxFor({ rules }, seat) {
    return seat.box !== undefined && this.#picked !== null && this.#picked < rules.boxes ? this.#picked : seat.box;
  }

  /** A bet that stands has the last word: another device may have made it, or a change may have been refused. @param {SeatView} seat */
  follow({ bet, box }) {
    if (bet && box !== undefined) this.set(box);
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
  /** What the buttons were last for, and whether the player has ended that themselves. */
  #shown = { round: 0, hand: "", beat: 0, isClosed: false };

  /** @param {Move} move which the player has tapped on their turn */
  noteTapped(move) {
    this.#shown.isClosed = CLOSING_MOVES.includes(move);
  }

  /**
   * Note what the buttons are for now, and say so if that has changed within a round: to another hand, from insurance to the hand, or to a party's next beat.
   * @param {TableView} state @param {SeatView} seat @returns {"expected" | "unasked" | null}
   */
  follow({ round, phase, last_beat }, { turn, upcoming_moves }) {
    if (!turn && !upcoming_moves.length) return null;
    const hand = turn && phase === "insurance" ? phase : String(turn?.hand ?? 0);
    const [before, now] = [this.#shown, { round, hand, beat: last_beat?.number ?? 0, isClosed: false }];
    if (now.round === before.round && now.hand === before.hand && now.beat === before.beat) return null;
    this.#shown = now;
    if (now.round !== before.round) return null;
    return now.hand === before.hand || before.isClosed ? "expected" : "unasked";
  }

  /** Pick a move ahead, or take that pick back. @param {Move} move @param {TableView} state @param {SeatView} seat */
  togglePick(move, state, seat) {
    this.pickedAhead = this.pickedAhead === move ? null : move;
    this.#pickedFor = situation(state, seat);
  }

  /**
   * The move to make for the player now, given once. A pick lapses when the cards change, or the player stops playing.
   * @param {TableView} state @param {SeatView | null} seat @param {boolean} standOn21
   */
  takeAutomatic(state, seat, standOn21) {
    if (!seat || seat.away || seat.leaving || this.#pickedFor !== situation(state, seat)) this.pickedAhead = null;
    const turn = seat?.turn;
    if (!turn || turn.id === this.answeredTurn || (turn.id === this.#consideredTurn && !this.pickedAhead)) return null;
    this.#consideredTurn = turn.id;
    const move = this.pickedAhead ?? (standOn21 && seat.hands[turn.hand].total === 21 ? "stand" : null);
    this.pickedAhead = null;
    return move && turn.moves.includes(move) ? { turn: turn.id, move } : null;
  }
}
