// The hint in words. The server gives the move and the reason, and the page only words them.

import { rankName } from "../../shared/cards/card_wording.js";
import { isEvenMoney } from "../../shared/cards/even_money.js";
import { byId, make, setAttribute, setText } from "../../shared/dom/dom.js";
import { say, sayIfKnown } from "../../shared/wording/words.js";

/** @import {Move, OddsFrame, SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
const mayHint = ({ state, panel, mover }) => state.hints && mover.decidesAlone && ["moves", "insuring"].includes(panel);

/** @param {Session} session */
export const isHinting = (session) => mayHint(session) && session.preferences.hints;

/** The odds of the player's open decision, if they have asked and those have come. @param {Session} session @returns {OddsFrame | null} */
export function ownOdds(session) {
  const [turn, odds] = [session.seat?.turn, session.odds[session.seatNumber]];
  return isHinting(session) && turn && odds?.turn === turn.id ? odds : null;
}

/** @param {Move} move @param {TableView} state @param {SeatView} seat */
const advised = (move, state, seat) =>
  say(`hint.move.${move === "insure" && isEvenMoney(state, seat) ? "even_money" : move}`);

/** @param {Move} best @param {OddsFrame} odds @param {TableView} state @param {SeatView} seat */
function hintInWords(best, { reason, also }, state, seat) {
  const upcard = state.dealer.cards[0] ?? "";
  const params = {
    move: advised(best, state, seat),
    other: also ? advised(also, state, seat) : "",
    up: upcard && rankName(upcard),
    total: seat.hands[seat.turn?.hand ?? 0].total,
  };
  return sayIfKnown(`hint.why.${reason}`, params) ?? say("hint.why.long_run", params);
}

/** Why there is no hint yet, or at all. @param {SeatView} seat @param {OddsFrame | null} odds */
function excuseFor(seat, odds) {
  if (odds) return odds.best ? "" : say("hint.no_odds");
  return seat.turn ? say("hint.waiting") : seat.upcoming_moves.length ? say("hint.on_your_turn") : "";
}

/** @param {Session} session  */
export function setUpHint(session) {
  const { preferences } = session;
  const [words, title] = [make("span", { id: "hint-advice" }), say("hint.figures")];
  const traits = { id: "hint-figures", className: "quiet pill", title, "aria-label": title };
  const figures = make("button", traits, make("span", "", say("hint.figures_sign")));
  const line = make("p", { id: "hint-line", hidden: true }, words, byId("no-hint"), figures);
  byId("hint").closest("p")?.before(line);
  /** @param {"hints" | "figures"} name */
  function toggle(name) {
    preferences.set(name, !preferences[name]);
    session.changed();
  }
  byId("hint").addEventListener("click", () => toggle("hints"));
  figures.addEventListener("click", () => toggle("figures"));

  session.on("draw", (state) => {
    const { seat, latest } = session;
    const odds = ownOdds(session);
    byId("hint").hidden = !mayHint(session);
    line.hidden = !isHinting(session);
    byId("controls").classList.toggle("hinting", isHinting(session));
    setAttribute(byId("hint"), "aria-pressed", String(preferences.hints));
    setAttribute(figures, "aria-pressed", String(preferences.figures));

    const hint = seat && odds?.best ? hintInWords(odds.best, odds, state, seat) : "";
    const excuse = seat && isHinting(session) ? excuseFor(seat, odds) : "";
    setText(words, hint);
    setText(byId("no-hint"), excuse);
    setText(byId("hint-words"), hint ? say("hint.spoken", { hint }) : odds ? excuse : "");
    // Where all decide at once, someone else's card may have overtaken it.
    const isStale = odds !== null && odds.remaining !== latest.shoe.remaining;
    byId("controls").classList.toggle("stale-hint", isStale);
    words.dataset.stale =
      isStale && seat && odds.best ? say("hint.stale", { move: advised(odds.best, state, seat) }) : "";
  });
}
