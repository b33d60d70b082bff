// The move buttons, and the moves made for the player: one queued before their turn, or a stand on 21.

import { dollars } from "../../shared/amounts.js";
import { byId, setText } from "../../shared/dom.js";
import { toastError } from "../notices/toast.js";
import { isFreshTap } from "../state/player_input.js";
import { prefers } from "../state/preferences.js";

/** @import {Seat, State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

/** What a queued move was chosen for. @param {State} state @param {Seat} seat */
const situation = (state, seat) => JSON.stringify([state.round, seat.hands.map((hand) => hand.cards)]);

/** @param {Session} session @returns {(state: State, seat: Seat) => void} what draws the buttons */
export function setUpMoveButtons(session) {
  const buttons = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-move]"));
  // The turn on the screen, which is the one that a tap answers.
  let drawnTurn = 0;
  let answeredTurn = 0;
  let consideredTurn = 0;
  /** @type {{move: string, situation: string} | null} */
  let queued = null;

  /** @param {number} turn @param {string} move @param {(error: unknown) => void} report */
  async function play(turn, move, report) {
    answeredTurn = turn;
    try {
      await session.send({ type: "move", turn, move });
    } catch (error) {
      answeredTurn = 0;
      report(error);
      session.changed();
    }
  }

  /** @param {string} move */
  function tap(move) {
    const { state, seat } = session;
    if (!state || !seat || !isFreshTap()) return;
    if (drawnTurn && drawnTurn !== answeredTurn) play(drawnTurn, move, toastError);
    else if (!drawnTurn) queued = queued?.move === move ? null : { move, situation: situation(state, seat) };
    session.changed();
  }
  for (const button of buttons) button.addEventListener("click", () => tap(button.dataset.move ?? ""));

  // Not in the drawing, which stops in a hidden tab.
  session.on("change", () => {
    const { state, seat } = session;
    if (!state || !seat || queued?.situation !== situation(state, seat)) queued = null;
    const turn = seat?.turn;
    if (!turn || turn.id === answeredTurn || (turn.id === consideredTurn && !queued)) return;
    consideredTurn = turn.id;
    const move = queued?.move ?? (prefers.standOn21 && seat.hands[turn.hand].total === 21 ? "stand" : "");
    queued = null;
    // If it is refused, another tab has answered first.
    if (turn.moves.includes(move)) play(turn.id, move, () => {});
  });

  return (state, seat) => {
    drawnTurn = seat.turn?.id ?? 0;
    const moves = seat.turn ? (drawnTurn === answeredTurn ? [] : seat.turn.moves) : seat.leaving ? [] : seat.upcoming_moves;
    const queueing = !seat.turn && moves.length > 0;
    byId("moves").classList.toggle("picking-ahead", queueing);
    byId("controls").dataset.queued = queued?.move ?? "";
    for (const button of buttons) {
      button.disabled = !moves.includes(button.dataset.move ?? "");
      if (queueing) button.setAttribute("aria-pressed", String(queued?.move === button.dataset.move));
      else button.removeAttribute("aria-pressed");
    }
    const evenMoney = seat.hands[0]?.blackjack && state.rules.blackjack_pays === "3:2";
    setText(byId("insure"), evenMoney ? "Even money" : `Insure ${dollars(seat.bet / 2)}`);
    setText(
      byId("insurance-terms"),
      evenMoney ? `Win ${dollars(seat.bet)} for sure, whatever the dealer has?` : "Insurance pays 2:1 if the dealer has blackjack.",
    );
  };
}
