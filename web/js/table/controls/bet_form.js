// Building a bet from chips, in the page, and sending it with one button.

import { dollars, parseDollars, readDollars, wholeDollars } from "../../shared/amounts.js";
import { buttonById, byId, drawList, inputById, make, onSubmit, setText } from "../../shared/dom.js";
import { chipsFor } from "../felt/chips.js";
import { toast, toastError } from "../notices/toast.js";
import { isFreshTap } from "../state/player_input.js";

/** @import {Seat, State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

/** The seats that the deal is waiting for. @param {State} state */
export function yetToBet(state) {
  return state.seats.filter((seat) => seat && !seat.bet && !seat.away && !seat.bot && seat.stack >= state.rules.min_bet);
}

/** @param {Session} session @returns {(state: State, seat: Seat) => void} what draws the form */
export function setUpBetting(session) {
  const field = inputById("bet-amount");
  const draft = () => parseDollars(field.value) ?? 0;
  let lastBet = 0;
  // The round and stored bet that the field was last set from.
  let shown = { round: 0, bet: 0 };

  /** @param {number} cents */
  function setDraft(cents) {
    const { state, seat } = session;
    if (!state || !seat) return;
    const chips = wholeDollars(seat.stack + seat.bet);
    const most = Math.min(state.rules.max_bet, chips);
    if (cents > most) toast(most === chips ? `You have ${dollars(chips)} to bet.` : `The largest bet here is ${dollars(most)}.`);
    field.value = cents ? dollars(Math.min(cents, most)) : "";
    session.changed();
  }

  /** @param {number} amount */
  async function sendBet(amount) {
    const round = session.state?.round;
    await session.beforeBet;
    await session.send({ type: "bet", round, amount });
  }

  function makeChip() {
    const chip = make("button", "chip");
    chip.type = "button";
    chip.addEventListener("click", () => setDraft(draft() + Number(chip.dataset.dollars) * 100));
    return chip;
  }

  field.addEventListener("input", () => session.changed());
  field.addEventListener("focus", () => field.select());
  byId("double-bet").addEventListener("click", () => setDraft(draft() * 2));
  byId("rebet").addEventListener("click", () => setDraft(lastBet));
  byId("clear-bet").addEventListener("click", () => {
    setDraft(0);
    if (session.seat?.bet) sendBet(0).catch(toastError);
  });
  onSubmit(byId("betting"), async () => isFreshTap() && sendBet(readDollars(field.value)), toast);

  return (state, seat) => {
    const past = state.last_round?.seats[session.seatNumber];
    if (past?.player === seat.player) lastBet = past.bet;
    // A bet built while waiting for the next round is kept; one that was played is not.
    if (seat.bet !== shown.bet || (state.round !== shown.round && past?.player === seat.player)) {
      field.value = seat.bet ? dollars(seat.bet) : "";
    }
    shown = { round: state.round, bet: seat.bet };

    drawList(byId("chips"), chipsFor(state.rules), makeChip, (chip, value, place) => {
      chip.setAttribute("aria-keyshortcuts", String(place + 1));
      chip.dataset.dollars = String(value);
      setText(chip, value < 1000 ? `$${value}` : `$${value / 1000}K`);
    });
    const placed = seat.bet > 0 && draft() === seat.bet;
    const last = state.phase === "betting" && !state.paused && yetToBet(state).every((other) => other === seat);
    setText(byId("send-bet"), placed ? "Bet placed" : last ? "Deal" : draft() ? `Bet ${dollars(draft())}` : "Bet");
    buttonById("send-bet").disabled = placed || !field.value.trim() || state.phase !== "betting";
    buttonById("rebet").disabled = !lastBet;
    buttonById("double-bet").disabled = !draft();
    buttonById("clear-bet").disabled = !field.value && !seat.bet;
  };
}
