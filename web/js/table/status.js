// The line that says what the table is waiting for, and for how long.

import { byId, setText, within } from "../dom.js";
import { dollars } from "../money.js";
import { yetToBet } from "./betting.js";

/** @import {Session} from "./session.js" */
/** @import {Seat, State} from "../types.js" */

const URGENT_SECONDS = 5;

/** @param {Session} session @param {State} state */
export function drawStatus(session, state) {
  const seat = session.seat;
  within(document, ".status").classList.toggle("my-turn", Boolean(seat?.turn));
  setText(byId("status"), (seat && ownStatus(state, seat)) || tableStatus(state, !seat && !session.watchOnly));
  const pending = seat?.pending_chips ? ` + ${dollars(seat.pending_chips)}` : "";
  setText(byId("my-stack"), seat ? dollars(seat.stack) + pending : "");
  drawCountdown(session);
}

/** @param {Session} session */
export function drawCountdown(session) {
  const deadline = session.seat?.turn?.deadline ?? session.state?.deadline;
  const running = deadline && !session.trouble && session.state?.phase !== "result";
  const seconds = running ? Math.max(0, Math.ceil((deadline - session.now()) / 1000)) : null;
  setText(byId("countdown"), seconds === null ? "" : `${seconds} s`);
  byId("countdown").classList.toggle("urgent", seconds !== null && seconds <= URGENT_SECONDS);
}

/** @param {State} state @param {Seat} seat */
function ownStatus(state, seat) {
  if (seat.leaving) return "You leave after this round";
  if (seat.turn && state.phase === "insurance") return "The dealer shows an ace";
  if (seat.turn) return seat.hands.length > 1 ? `Your turn · hand ${seat.turn.hand + 1} of ${seat.hands.length}` : "Your turn";
  if (state.phase === "betting" && !seat.bet && !seat.away) {
    return `Place your bet, ${dollars(state.rules.min_bet)} to ${dollars(state.rules.max_bet)}`;
  }
  if (state.phase !== "result" || seat.net === null) return "";
  return seat.net ? `You ${seat.net > 0 ? "win" : "lose"} ${dollars(Math.abs(seat.net))}` : "You break even";
}

/** @param {State} state @param {boolean} wantsASeat */
function tableStatus(state, wantsASeat) {
  if (state.phase === "result") return "Round over";
  if (state.phase !== "betting") return `Waiting for ${nameAll(state.seats.filter((seat) => seat?.turn))}`;
  if (!state.seats.some(Boolean)) return wantsASeat ? "Take a seat to start" : "Waiting for players";
  if (wantsASeat && state.seats.every(Boolean)) return "The table is full. You are watching";
  const waitingFor = yetToBet(state);
  return waitingFor.length ? `Waiting for ${nameAll(waitingFor)} to bet` : "Waiting for a bet";
}

/** @param {(Seat | null)[]} seats */
function nameAll(seats) {
  // Isolated, so that a right-to-left name does not turn the sentence around.
  return seats.length === 1 ? `\u2068${seats[0]?.name}\u2069` : `${seats.length} players`;
}
