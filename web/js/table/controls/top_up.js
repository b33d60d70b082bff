// One tap for a player who cannot cover a bet: more chips from the bankroll, or a refill.

import { dollars, wholeDollars } from "../../shared/amounts.js";
import { byId, setText } from "../../shared/dom.js";
import { toastError } from "../notices/toast.js";
import { isFreshTap } from "../state/player_input.js";
import { usualBuyIn } from "./join_form.js";

/** @import {Message, State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

/** Whether a refill looks due. The server also counts chips at other tables. @param {Session} session @param {State} state */
export function isBroke({ me, seat }, state) {
  return Boolean(me) && !seat?.bet && (me?.bankroll ?? 0) + (seat?.stack ?? 0) < state.smallest_buy_in;
}

/** @param {Session} session @returns {(state: State) => void} what draws the offer */
export function setUpTopUp(session) {
  /** @type {Message} */
  let offer = { type: "refill" };
  let sending = false;

  byId("top-up").addEventListener("click", async () => {
    if (sending || !isFreshTap()) return;
    sending = true;
    await session.send(offer).catch(toastError);
    sending = false;
  });

  return (state) => {
    const bankroll = session.me?.bankroll ?? 0;
    const amount = Math.min(usualBuyIn(state, bankroll), wholeDollars(bankroll));
    const broke = isBroke(session, state) || !amount;
    offer = broke ? { type: "refill" } : { type: "add_chips", amount };
    setText(byId("top-up"), broke ? "Refill bankroll" : `Add ${dollars(amount)} in chips`);
    setText(
      byId("top-up-reason"),
      broke ? "You have run out. A refill is free, and goes on record." : `You cannot cover a bet. Your bankroll is ${dollars(bankroll)}.`,
    );
  };
}
