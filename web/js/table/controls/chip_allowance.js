// Keeping the menu's "More chips" within a table's largest buy-in.

import { wholeDollars } from "../../shared/amounts.js";
import { byId, inputById, make, oncePerFrame, setText, within } from "../../shared/dom.js";
import { parseDollars } from "../../shared/typed_input.js";
import { dollars, say } from "../../shared/wording/words.js";
import { sumOf } from "../state/player_input.js";

/** @import {Session} from "../state/session.js" */

/** The most that may be added, or null where there is no limit. @param {Session} session */
function allowanceOf({ state: { rules }, seat }) {
  if (!rules.max_buy_in || !seat) return null;
  const onHands = seat.hands.length ? seat.hands.reduce((sum, { bet }) => sum + bet, 0) : seat.bet;
  const staked = seat.net === null ? onHands + seat.insurance + sumOf(seat.side) : 0;
  return Math.max(0, wholeDollars(rules.max_buy_in - seat.stack - staked - seat.pending_chips));
}

/** @param {Session} session */
export function showChipAllowance(session) {
  const [row, field, note] = [within(byId("add-chips"), ".row"), inputById("add-amount"), make("p", "small-print")];
  row.after(note);

  byId("open-menu").addEventListener("click", () => {
    const allowance = allowanceOf(session);
    if (allowance && (parseDollars(field.value) ?? 0) > allowance) field.value = dollars(allowance);
  });

  function draw() {
    const [allowance, largest] = [allowanceOf(session), session.state.rules.max_buy_in ?? 0];
    row.hidden = allowance === 0;
    note.hidden = allowance === null;
    setText(
      note,
      allowance ? say("top_up.allowance", { allowance, largest }) : say("top_up.no_allowance", { largest }),
    );
  }
  session.on("change", oncePerFrame(draw));
  draw();
}
