// One tap for a player who cannot cover a bet: more chips from the bankroll, or a refill.

import { dollars, wholeDollars } from "../../shared/amounts.js";
import { byId, setText } from "../../shared/dom.js";
import { usualBuyIn } from "./join_form.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @param {Session} session @returns {(state: TableView) => void} what draws the offer */
export function setUpTopUp(session) {
  byId("top-up").addEventListener("click", async () => {
    if (session.toppingUp || !session.taps.admit()) return;
    session.toppingUp = true;
    await session.send(session.onScreen.topUp).catch(session.toast.showError);
    session.toppingUp = false;
  });

  return (state) => {
    const bankroll = session.me?.bankroll ?? 0;
    const amount = Math.min(usualBuyIn(state, bankroll), wholeDollars(bankroll));
    const broke = session.isBroke || !amount;
    session.onScreen.topUp = broke ? { type: "refill" } : { type: "add_chips", amount };
    setText(byId("top-up"), broke ? "Refill bankroll" : `Add ${dollars(amount)} in chips`);
    setText(
      byId("top-up-reason"),
      broke ? "You have run out. A refill is free, and goes on record." : `You cannot cover a bet. Your bankroll is ${dollars(bankroll)}.`,
    );
  };
}
