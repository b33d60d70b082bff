// Reactions at one tap, offered while the player has company and no move to make.

import { byId, make } from "../../shared/dom/dom.js";

/** @import {Session} from "../state/session.js" */

const DOUBLE_TAP_MS = 500;

/** @param {Session} session @param {string} emoji */
export function sendReaction({ chat, connection, toast }, emoji) {
  if (performance.now() - chat.reactedAt < DOUBLE_TAP_MS) return;
  chat.reactedAt = performance.now();
  connection.send({ type: "react", emoji }).catch(toast.showError);
}

/** @param {Session} session */
function hasCompany({ state, connection, me }) {
  return connection.watchers > 0 || state.seats.some((seat) => seat && !seat.bot && seat.player !== me?.id);
}

/** Someone new is left to find their seat and make their first bet. @param {Session} session */
function isAtLeisure({ state, latest, mover, bet, chat, me }) {
  const { seat, seatNumber, panel, decidesAlone } = mover;
  if (panel === "betting") return bet.previous > 0 || !decidesAlone;
  if (panel === "joining")
    return chat.reactors.includes(me?.id ?? "") || chat.lines.some(({ player }) => player === me?.id);
  if (panel !== "moves") return ["", "away", "queueing", "looking-on"].includes(panel);
  // While the cards are dealt, only the newest state knows that a turn is coming.
  const mayMove = [seat, latest.seats[seatNumber]].some(
    (own) => own && (own.turn || (decidesAlone && (own.sealed || own.upcoming_moves.length))),
  );
  return !mayMove && state.phase !== "insurance" && Boolean(seat?.hands.every(({ cards }) => cards.length > 1));
}

/** @param {Session} session @param {string[]} emojis  */
export function setUpQuickReactions(session, emojis) {
  const row = byId("quick-reactions");
  const { taps, chat } = session;
  for (const emoji of emojis) {
    // They come where the moves were, perhaps under a finger.
    row.append(
      make("button", { className: "quiet", onclick: () => taps.isEchoing || sendReaction(session, emoji) }, emoji),
    );
  }
  session.on("draw", (state) => {
    const isNameless = session.watchOnly || !session.me;
    const isOffered =
      (isNameless ? state.watcher_reactions : hasCompany(session)) && !chat.isDocked && isAtLeisure(session);
    row.hidden = !isOffered;
    byId("controls").classList.toggle("reacting", isOffered);
  });
}
