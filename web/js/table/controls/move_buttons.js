// The move buttons, and the moves made for the player: one picked before their turn, or a stand on 21.

import { isEvenMoney } from "../../shared/cards/even_money.js";
import { byId, setText, within } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";

/** @import {Move, SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @type {Move[]} */
export const MOVES = ["hit", "stand", "double", "split", "surrender", "insure", "decline"];

/** @param {Move} move */
export const buttonFor = (move) => /** @type {HTMLButtonElement} */ (within(document, `[data-move="${move}"]`));

/** @param {Move} move @param {TableView} state @param {SeatView | null} seat */
export function moveLabel(move, state, seat) {
  if (move === "decline") return say("turn.no_thanks");
  if (move !== "insure" || !seat) return say(`move.${move}`);
  return isEvenMoney(state, seat) ? say("turn.even_money") : say("turn.insure", { amount: seat.bet / 2 });
}

/** @param {Session} session @returns {(state: TableView, seat: SeatView) => void} what draws the buttons */
export function setUpMoveButtons(session) {
  const { move: choice, onScreen } = session;

  /** @param {{turn: number, move: Move}} answer @param {(error: unknown) => void} report @param {boolean} isOwnChoice */
  async function play(answer, report, isOwnChoice) {
    const { mover } = session;
    if (mover.decidesAlone) {
      choice.answeredTurn = answer.turn;
      session.fire("moveSent", answer.move);
    }
    try {
      await mover.send({ type: "move", ...answer });
      if (isOwnChoice) session.preferences.noteMade(answer.move);
    } catch (error) {
      choice.answeredTurn = 0;
      session.fire("moveSent", null);
      report(error);
      session.changed();
    }
  }

  /** @param {Move} move */
  function tap(move) {
    const { state, seat } = session;
    if (!seat || !session.taps.admit()) return;
    if (!onScreen.turn) choice.togglePick(move, state, seat);
    else if (onScreen.turn !== choice.answeredTurn) {
      choice.noteTapped(move);
      play({ turn: onScreen.turn, move }, session.toast.showError, true);
    }
    session.changed();
  }
  for (const move of MOVES) buttonFor(move).addEventListener("click", () => tap(move));

  // Not in the drawing, which stops in a hidden tab.
  session.on("change", () => {
    const picked = choice.pickedAhead;
    const answer = choice.takeAutomatic(session.state, session.ownSeat, session.preferences.standOn21);
    // If it is refused, another tab has answered first.
    if (answer) play(answer, () => {}, answer.move === picked);
  });

  return (state, seat) => {
    onScreen.turn = seat.turn?.id ?? 0;
    const change = choice.follow(state, seat);
    if (change) session.taps.guardNextDecision(change, (seat.turn?.deadline ?? Infinity) - session.connection.now());
    const isClosed = seat.turn ? seat.turn.id === choice.answeredTurn : seat.leaving;
    const moves = isClosed ? [] : (seat.turn?.moves ?? seat.upcoming_moves);
    const pickingAhead = !seat.turn && moves.length > 0;
    const { decidesAlone, votedMove } = session.mover;
    const pressed = votedMove ?? choice.pickedAhead;
    byId("moves").classList.toggle("picking-ahead", pickingAhead);
    for (const move of MOVES) {
      const button = buttonFor(move);
      setText(button, moveLabel(move, state, seat));
      button.disabled = !moves.includes(move) || session.taps.isPausing;
      if (pickingAhead || !decidesAlone) button.setAttribute("aria-pressed", String(pressed === move));
      else button.removeAttribute("aria-pressed");
    }
    const terms = isEvenMoney(state, seat) ? "turn.even_money_terms" : "turn.insurance_terms";
    setText(byId("insurance-terms"), say(terms, { amount: seat.bet }));
  };
}
