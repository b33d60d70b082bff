// Keeping "More chips" within a table's largest buy-in.

import { byId, inputById, make, setText, within } from "../../shared/dom/dom.js";
import { parseDollars } from "../../shared/input/typed_input.js";
import { wholeDollars } from "../../shared/wording/amounts.js";
import { dollars, say } from "../../shared/wording/words.js";
import { stakedBy, sumOf } from "../derived/stakes.js";

/** @import {Session} from "../state/session.js" */

/** The most that may be added, or null where there is no limit. @param {Session} session */
function allowanceOf({ state: { rules }, ownSeat: seat }) {
  if (!rules.max_buy_in || !seat) return null;
  const staked = seat.net === null ? stakedBy(seat) + seat.insurance + sumOf(seat.side) : 0;
  return Math.max(0, wholeDollars(rules.max_buy_in - seat.stack - staked - seat.pending_chips));
}

/** @param {Session} session */
export function showChipAllowance(session) {
  const [row, field, note] = [within(byId("add-chips"), ".row"), inputById("add-amount"), make("p", "small-print")];
  row.after(note);

  byId("open-adding-chips").addEventListener("click", () => {
    const allowance = allowanceOf(session);
    if (allowance && (parseDollars(field.value) ?? 0) > allowance) field.value = dollars(allowance);
  });

  session.on("draw", () => {
    const [allowance, largest] = [allowanceOf(session), session.state.rules.max_buy_in ?? 0];
    row.hidden = allowance === 0;
    note.hidden = allowance === null;
    setText(note, say(allowance ? "top_up.allowance" : "top_up.no_allowance", { allowance: allowance ?? 0, largest }));
  });
}
