// Live odds: a hint on a player's buttons, and the chances on the felt for those who watch.

import { signedDollars } from "../../shared/amounts.js";
import { byId, setText, within } from "../../shared/dom.js";
import { MOVES, buttonFor, isEvenMoney, moveLabel } from "../controls/move_buttons.js";

/** @import {Move, OddsFrame, SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** Never 0% or 100% for what is not certain. @param {number} chance */
const percent = (chance) => `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100}%`;

/** @param {Session} session @returns {(state: TableView) => void} what draws the odds */
export function setUpOdds(session) {
  // The server works odds out only while some page asks for them.
  function look() {
    const wanted = !session.seat && !session.isParty ? "all" : session.seat && session.preferences.hints ? "mine" : "none";
    session.connection.lookAt(session.latest.odds && !document.hidden ? wanted : "none");
  }
  session.on("change", look);
  document.addEventListener("visibilitychange", look);
  byId("hint").addEventListener("click", () => {
    session.preferences.set("hints", !session.preferences.hints);
    session.changed();
  });

  return (state) => {
    const open = state.seats.map((seat, number) => (state.odds && seat?.turn && session.odds[number]?.turn === seat.turn.id ? session.odds[number] : null));
    drawHint(session, state, (session.preferences.hints && open[session.seatNumber]) || null);
    drawChances(state, session.seat ? [] : open);
  };
}

/** In first bets. @param {Move} move @param {OddsFrame} odds @param {TableView} state @param {SeatView} seat */
function valueOf(move, { values }, state, seat) {
  // The server prices insurance as a side bet. Even money is a sure win of one bet, to be held against the blackjack's worth.
  if (values.insure === undefined || !isEvenMoney(state, seat)) return values[move];
  return move === "insure" ? 1 : move === "decline" ? 1 - values.insure : undefined;
}

/** @param {Session} session @param {TableView} state @param {OddsFrame | null} odds */
function drawHint({ seat, panel, preferences }, state, odds) {
  byId("hint").hidden = !state.odds || !["moves", "insuring"].includes(panel);
  byId("hint").setAttribute("aria-pressed", String(preferences.hints));
  // Where all decide at once, someone else's card may have overtaken it.
  byId("controls").classList.toggle("stale-hint", odds !== null && odds.remaining !== state.shoe.remaining);
  for (const move of MOVES) {
    const [button, value, best] = [buttonFor(move), odds && seat ? valueOf(move, odds, state, seat) : undefined, odds?.best === move];
    const worth = value === undefined || !seat ? "" : `${best ? "Best " : ""}${signedDollars(Math.round(value * seat.bet))}`;
    button.classList.toggle("best", best);
    for (const name of ["data-worth", "aria-description"]) {
      if (worth) button.setAttribute(name, worth);
      else button.removeAttribute(name);
    }
  }
  setText(byId("hint-words"), odds?.best ? `Hint: ${moveLabel(odds.best, state, seat)}` : "");
  setText(byId("no-hint"), odds && !odds.best ? "No odds" : "");
}

/** @param {TableView} state @param {(OddsFrame | null)[]} open */
function drawChances(state, open) {
  const current = open.find((odds) => odds?.remaining === state.shoe.remaining) ?? open.find(Boolean);
  const bust = current?.dealer_bust ?? null;
  setText(byId("dealer-chance"), bust === null ? "" : `${percent(bust)} to bust`);
  document.querySelectorAll("#seats .seat").forEach((seat, number) => {
    const win = open[number]?.win ?? null;
    setText(within(seat, ".chance"), win === null ? "" : `${percent(win)} to win`);
  });
}
