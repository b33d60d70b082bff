// What a move's button shows beside its name: what it does until that is learnt, what it is worth, and whether it is advised.

import { isEvenMoney } from "../../shared/cards/even_money.js";
import { setAttribute } from "../../shared/dom/dom.js";
import { say, signedDollars } from "../../shared/wording/words.js";
import { MOVES, buttonFor, moveLabel } from "../controls/move_buttons.js";
import { isHinting, ownOdds } from "./hint.js";

/** @import {Move, OddsFrame, SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** As the buttons look without a hint. */
const [PRIMARY, STRONG] = [["hit"], ["stand", "insure", "decline"]];

/** @param {Move} move @param {TableView} state @param {SeatView} seat */
function captionOf(move, state, seat) {
  const isOfInsurance = move === "insure" || move === "decline";
  return isOfInsurance && isEvenMoney(state, seat) ? say(`caption.even_money.${move}`) : say(`caption.${move}`);
}

/** @param {Move} move @param {OddsFrame} odds @param {TableView} state @param {SeatView} seat */
function worthOf(move, { values, best }, state, seat) {
  const value = values[move];
  if (value === undefined) return "";
  // The server prices insurance as a side bet. Even money is a sure win of one bet, to be held against the blackjack's worth.
  const bets =
    values.insure === undefined || !isEvenMoney(state, seat) ? value : move === "insure" ? 1 : 1 - values.insure;
  const worth = Math.round(bets * seat.bet);
  return move === best ? say("odds.best", { worth }) : signedDollars(worth);
}

/** @param {Element} button @param {string} name @param {string} value */
const setOrRemove = (button, name, value) => (value ? setAttribute(button, name, value) : button.removeAttribute(name));

/** @param {Session} session */
export function drawMoveNotes(session) {
  const { state, seat, preferences } = session;
  if (!seat) return;
  const [odds, hinting] = [ownOdds(session), isHinting(session)];
  for (const move of MOVES) {
    const [button, isBest] = [buttonFor(move), odds?.best === move];
    const worth = odds && preferences.figures ? worthOf(move, odds, state, seat) : "";
    const caption = worth || preferences.hasLearnt(move) ? "" : captionOf(move, state, seat);
    setOrRemove(button, "data-worth", worth);
    setOrRemove(button, "data-caption", caption);
    setOrRemove(button, "aria-description", worth || caption);
    // Older browsers would read the note as part of the name.
    if (!CSS.supports("content", '"" / ""')) setAttribute(button, "aria-label", moveLabel(move, state, seat));
    button.classList.toggle("best", isBest);
    button.classList.toggle("also-fine", odds?.also === move);
    button.classList.toggle("primary", hinting ? isBest : PRIMARY.includes(move));
    button.classList.toggle("strong", !hinting && STRONG.includes(move));
  }
}
