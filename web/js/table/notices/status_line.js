// The line that says what the table is waiting for, and for how long.

import { dollars } from "../../shared/amounts.js";
import { byId, setText, within } from "../../shared/dom.js";
import { yetToBet } from "../controls/bet_form.js";

/** @import {SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

export const URGENT_SECONDS = 5;

/** @param {Session} session @param {TableView} state */
export function drawHeading({ connection: { watchers }, trouble }, state) {
  const facts = [state.paused && "Paused", state.locked && "Locked", watchers && `${watchers.toLocaleString("en-US")} watching`, state.queue.length && `${state.queue.length} queueing`];
  setText(byId("table-name"), state.name);
  setText(byId("table-facts"), facts.filter(Boolean).join(" · "));
  setText(byId("link-status"), trouble);
}

/** @param {Session} session @param {TableView} state */
export function drawStatus(session, state) {
  const seat = session.seat;
  within(document, ".status-line").classList.toggle("my-turn", Boolean(seat?.turn));
  const paused = state.paused && !seat?.turn && "The host has paused the game";
  setText(byId("status"), paused || (seat && ownStatus(session, seat)) || tableStatus(session));
  const pending = seat?.pending_chips ? ` + ${dollars(seat.pending_chips)}` : "";
  setText(byId("my-stack"), seat ? dollars(seat.stack) + pending : "");
  drawCountdown(session);
}

/** @param {Session} session @returns {void} */
export function drawCountdown(session) {
  const state = session.state;
  const timer = state.phase === "betting" ? state.timers.bet : state.timers.turn;
  // The allowance for showing cards is not counted down, so that a 20-second turn starts at 20.
  const left = (/** @type {number} */ deadline) => Math.min(timer, Math.max(0, (deadline - session.connection.now()) / 1000));
  const deadline = session.seat?.turn?.deadline ?? state.deadline;
  const seconds = deadline && !session.trouble && state.phase !== "result" ? Math.ceil(left(deadline)) : null;
  setText(byId("countdown"), seconds === null ? "" : `${seconds} s`);
  byId("countdown").classList.toggle("urgent", seconds !== null && seconds <= URGENT_SECONDS);
  session.party?.clock.draw(seconds, timer);
  document.querySelectorAll(".clock").forEach((clock, number) => {
    const own = state.seats[number]?.turn?.deadline;
    /** @type {HTMLElement} */ (clock).style.setProperty("--left", String(own ? left(own) / timer : 0));
  });
}

/** @param {Session} session @param {SeatView} seat */
function ownStatus(session, seat) {
  const { state, move } = session;
  if (session.bet.sending?.amount && session.trouble) return `Sending your ${dollars(session.bet.sending.amount)} bet…`;
  if (seat.leaving) return "You leave after this round";
  if (seat.turn && state.phase === "insurance") return "Insurance?";
  if (seat.turn) return seat.hands.length > 1 ? `Your turn · hand ${seat.turn.hand + 1} of ${seat.hands.length}` : "Your turn";
  if (seat.upcoming_moves.length) return move.pickedAhead ? `You will ${move.pickedAhead} on your turn` : `${tableStatus(session)} · pick ahead`;
  if (state.phase === "betting" && !seat.bet && !seat.sealed && !seat.away && session.panel === "betting") {
    return `Place your bet, ${dollars(state.rules.min_bet)} to ${dollars(state.rules.max_bet)}`;
  }
  if (state.phase !== "result" || seat.net === null) return "";
  return seat.net ? `You ${seat.net > 0 ? "win" : "lose"} ${dollars(Math.abs(seat.net))}` : "You break even";
}

/** @param {Session} session */
function tableStatus({ state, names }) {
  const nameAll = (/** @type {(SeatView | null)[]} */ seats) => (seats.length === 1 && seats[0] ? names.labelOf(seats[0]) : `${seats.length} players`);
  if (state.contest?.status === "finished") return "The contest is over";
  if (state.phase === "result") return "Round over";
  if (!state.seats.some(Boolean)) return "Waiting for players";
  if (state.phase === "betting") return yetToBet(state).length ? `Waiting for ${nameAll(yetToBet(state))} to bet` : "Waiting for a bet";
  const deciding = state.seats.filter((seat) => seat?.turn);
  if (deciding.length) return `${state.phase === "insurance" ? "Insurance? " : ""}Waiting for ${nameAll(deciding)}`;
  return state.dealer.total === null ? "Dealing" : "The dealer plays";
}
