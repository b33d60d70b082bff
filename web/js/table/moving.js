// The move buttons. They offer what the state lists, and know no rules.

import { byId, setText } from "../dom.js";
import { dollars } from "../money.js";
import { isFreshTap } from "./taps.js";
import { toastError } from "./toast.js";

/** @import {Session} from "./session.js" */
/** @import {Seat, State} from "../types.js" */

/** @param {Session} session @returns {(state: State, seat: Seat) => void} what draws the buttons */
export function setUpMoving(session) {
  const buttons = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-move]"));
  // The turn on the screen, which is the one that a tap answers, and the last one answered.
  let shownTurn = 0;
  let answeredTurn = 0;

  /** @param {string} move */
  async function play(move) {
    if (shownTurn === answeredTurn || !isFreshTap()) return;
    answeredTurn = shownTurn;
    session.changed();
    try {
      await session.send({ type: "move", turn: shownTurn, move });
    } catch (error) {
      answeredTurn = 0;
      toastError(error);
      session.changed();
    }
  }

  for (const button of buttons) button.addEventListener("click", () => play(button.dataset.move ?? ""));

  return (state, seat) => {
    shownTurn = seat.turn?.id ?? answeredTurn;
    const moves = shownTurn === answeredTurn ? [] : (seat.turn?.moves ?? []);
    for (const button of buttons) button.disabled = !moves.includes(button.dataset.move ?? "");
    const evenMoney = seat.hands[0]?.blackjack && state.rules.blackjack_pays === "3:2";
    setText(byId("insure"), evenMoney ? "Even money" : `Insure ${dollars(seat.bet / 2)}`);
    setText(
      byId("insurance-terms"),
      evenMoney ? `Win ${dollars(seat.bet)} for sure, whatever the dealer has?` : "Insurance pays 2:1 if the dealer has blackjack.",
    );
  };
}
