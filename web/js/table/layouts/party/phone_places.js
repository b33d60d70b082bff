// The standings on a phone while bets are made, with a tick for each player whose bet is in.

import { drawAmount, drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { counted, say } from "../../../shared/wording/words.js";
import { hasBet, yetToBet } from "../../derived/stakes.js";
import { rowsWorthShowing } from "./phone_lines.js";

/** @import {Session} from "../../state/session.js" */
/** @import {Ranking} from "../../state/ways_to_play.js" */

// As in the style sheet: the least height of a row, with its gap.
const ROW_REM = 1.7;

function makeRow() {
  const tick = make("span", { className: "bet-in", "aria-hidden": "true" });
  const parts = [make("span", "place"), makeName(), make("span", "rise"), make("b", "score"), tick];
  return make("li", "", ...parts, make("span", "spoken"));
}

export class PhonePlaces {
  node = make("ol", { className: "phone-places", "aria-label": say("page.standings.title") });
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Once it is in the page, since it has as many rows as fit. @param {Ranking} ranking */
  draw({ rows, count }) {
    const { state, names, format, layout, followed: player } = this.#session;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const shown = rowsWorthShowing(rows, player, Math.floor(this.node.clientHeight / rem / ROW_REM));
    const awaited = new Set(yetToBet(state).map((seat) => seat?.player));
    const ready = new Set(state.seats.filter(hasBet).map((seat) => seat?.player));
    // A large party's state lacks most seats, and a missing tick would pass for a missing bet.
    this.node.classList.toggle("with-ticks", layout.showsEveryone);
    drawList(this.node, shown, makeRow, (node, row, line) => {
      const isOwn = row.player === player;
      node.classList.toggle("own", isOwn);
      node.classList.toggle("leads", row.place === 1);
      node.classList.toggle("after-gap", line > 0 && rows[rows.indexOf(row) - 1] !== shown[line - 1]);
      node.classList.toggle("awaited", awaited.has(row.player));
      drawName(node, row, names);
      setText(within(node, ".place"), counted(row.place));
      const rise = row.rise > 0 ? `▲${counted(row.rise)}` : "";
      const outOf = isOwn && !format.hasScoreboard && count > shown.length;
      within(node, ".place").dataset.of = outOf ? `/${counted(count)}` : "";
      setText(within(node, ".rise"), rise);
      drawAmount(node, "score", row.score, row.tone);
      setText(within(node, ".bet-in"), ready.has(row.player) ? "✓" : "");
      setText(within(node, ".spoken"), awaited.has(row.player) && layout.showsEveryone ? say("party.awaited") : "");
    });
  }
}
