// Live odds: a hint on a player's buttons, and the chances on the felt for those who watch.

import { signedDollars } from "../../shared/amounts.js";
import { byId, setText, within } from "../../shared/dom.js";
import { prefers, setPreference } from "../state/preferences.js";

/** @import {Odds, State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

/** Never 0% or 100% for what is not certain. @param {number} chance */
const percent = (chance) => `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100}%`;

/** @param {Session} session @returns {(state: State) => void} what draws the odds */
export function setUpOdds(session) {
  /** The latest for each seat. @type {Odds[]} */
  const heard = [];
  session.on("odds", (odds) => {
    heard[odds.seat] = odds;
    session.changed();
  });

  // The server works odds out only while some page asks for them.
  function look() {
    const wanted = !session.seat ? "all" : prefers.hints ? "mine" : "none";
    session.lookAt(session.latest.odds && !document.hidden ? wanted : "none");
  }
  session.on("change", look);
  document.addEventListener("visibilitychange", look);
  byId("hint").addEventListener("click", () => {
    setPreference("hints", !prefers.hints);
    session.changed();
  });

  return (state) => {
    const open = state.seats.map((seat, number) => (state.odds && seat?.turn && heard[number]?.turn === seat.turn.id ? heard[number] : null));
    drawHint(session, state, (prefers.hints && open[session.seatNumber]) || null);
    drawChances(state, session.seat ? [] : open);
  };
}

/** @param {Session} session @param {State} state @param {Odds | null} odds */
function drawHint({ seat }, state, odds) {
  byId("hint").hidden = !state.odds || !["moves", "insuring"].includes(byId("controls").dataset.panel ?? "");
  byId("hint").ariaPressed = String(prefers.hints);
  // Where all decide at once, someone else's card may have overtaken it.
  byId("controls").classList.toggle("stale-hint", odds !== null && odds.remaining !== state.shoe.remaining);
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-move]"))) {
    const value = odds?.values[button.dataset.move ?? ""];
    const best = odds?.best === button.dataset.move;
    const worth = value === undefined || !seat ? "" : `${best ? "Best " : ""}${signedDollars(Math.round(value * seat.bet))}`;
    button.classList.toggle("best", best);
    for (const name of ["data-worth", "aria-description"]) {
      if (worth) button.setAttribute(name, worth);
      else button.removeAttribute(name);
    }
  }
  const best = document.querySelector("[data-move].best");
  setText(byId("hint-words"), best ? `Hint: ${best.textContent}` : "");
  setText(byId("no-hint"), odds && !odds.best ? "No odds" : "");
}

/** @param {State} state @param {(Odds | null)[]} open */
function drawChances(state, open) {
  const current = open.find((odds) => odds?.remaining === state.shoe.remaining) ?? open.find(Boolean);
  const bust = current?.dealer_bust ?? null;
  setText(byId("dealer-chance"), bust === null ? "" : `${percent(bust)} to bust`);
  document.querySelectorAll("#seats .seat").forEach((seat, number) => {
    const win = open[number]?.win ?? null;
    setText(within(seat, ".chance"), win === null ? "" : `${percent(win)} to win`);
  });
}
