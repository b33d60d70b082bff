// Live odds: asking for them, and showing the chances on the felt for those who watch.

import { byId, setText, within } from "../../shared/dom/dom.js";
import { percent, say } from "../../shared/wording/words.js";

/** @import {OddsFrame, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** Never 0% or 100% for what is not certain. @param {number} chance */
const chanceInWords = (chance) => percent(chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance);

/** @param {Session} session  */
export function setUpOdds(session) {
  // The server works odds out only while some page asks for them.
  function look() {
    const { seat, layout, preferences } = session;
    const wanted = seat ? preferences.hints && "mine" : layout.showsEachSeat && "all";
    session.connection.lookAt((session.latest.hints && !document.hidden && wanted) || "none");
  }
  session.on("change", look);
  document.addEventListener("visibilitychange", look);

  session.on("draw", (state) => {
    const open = state.seats.map((seat, number) =>
      state.hints && seat?.turn && session.odds[number]?.turn === seat.turn.id ? session.odds[number] : null,
    );
    drawChances(state, session.seat ? [] : open);
  });
}

/** @param {TableView} state @param {(OddsFrame | null)[]} open */
function drawChances(state, open) {
  const current = open.find((odds) => odds?.remaining === state.shoe.remaining) ?? open.find(Boolean);
  const bust = current?.dealer_bust ?? null;
  setText(byId("dealer-chance"), bust === null ? "" : say("odds.to_bust", { chance: chanceInWords(bust) }));
  document.querySelectorAll("#seats .seat").forEach((seat, number) => {
    const win = open[number]?.win ?? null;
    setText(within(seat, ".chance"), win === null ? "" : say("odds.to_win", { chance: chanceInWords(win) }));
  });
}
