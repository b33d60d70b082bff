// One tap for a player who cannot cover a bet: more chips from the bankroll, or a refill.

import { byId, setText } from "../../shared/dom/dom.js";
import { request, tableLink } from "../../shared/server/api.js";
import { goToTable } from "../../shared/server/hidden_invite.js";
import { wholeDollars } from "../../shared/wording/amounts.js";
import { say } from "../../shared/wording/words.js";
import { usualBuyIn } from "./join_form.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const ASK_AGAIN_MS = 5000;

/** @param {Session} session @returns {(state: TableView) => void} what draws the offer */
export function setUpTopUp(session) {
  const { elsewhere } = session;
  byId("top-up").addEventListener("click", async () => {
    if (session.toppingUp || !session.taps.admit()) return;
    session.toppingUp = true;
    const comeBack = () => (session.seat?.away ? session.send({ type: "away", away: false }) : undefined);
    await session.send(session.onScreen.topUp).then(comeBack).catch(session.toast.showError);
    session.toppingUp = false;
  });

  byId("other-table").addEventListener("click", (event) => {
    if (!session.isStreaming) return;
    event.preventDefault();
    goToTable(elsewhere.code).catch(session.toast.showError);
  });

  async function lookElsewhere() {
    if (Date.now() - elsewhere.askedAt < ASK_AGAIN_MS) return;
    elsewhere.askedAt = Date.now();
    const { tables } = await request("GET api/me/tables").catch(() => elsewhere);
    elsewhere.tables = tables.filter(({ code, chips }) => chips && code !== session.code);
    session.changed();
  }

  return (state) => {
    const bankroll = session.me?.bankroll ?? 0;
    const stack = session.seat?.stack ?? 0;
    const allowance = state.rules.max_buy_in ? wholeDollars(state.rules.max_buy_in - stack) : Infinity;
    const amount = Math.min(usualBuyIn(state, bankroll), wholeDollars(bankroll), allowance);
    const broke = session.isBroke || !amount;
    if (broke) lookElsewhere();
    const worth = elsewhere.tables.reduce((sum, { chips }) => sum + (chips ?? 0), bankroll + stack);
    const byChips = [...elsewhere.tables].sort((one, other) => (other.chips ?? 0) - (one.chips ?? 0));
    const richest = broke && worth >= state.smallest_buy_in && byChips[0];
    session.onScreen.topUp = broke ? { type: "refill" } : { type: "add_chips", amount };
    byId("top-up").hidden = Boolean(richest);
    byId("other-table").hidden = !richest;
    setText(byId("top-up"), broke ? say("top_up.refill") : say("top_up.add", { amount }));
    elsewhere.code = richest ? richest.code : "";
    // A browser shows a link's address under the mouse.
    if (richest) byId("other-table").setAttribute("href", session.isStreaming ? "#" : tableLink(richest.code));
    const reason = broke ? say("top_up.run_out") : say(stack ? "top_up.cannot_cover" : "top_up.no_chips", { bankroll });
    const found = richest && { chips: richest.chips ?? 0, table: `\u2068${richest.name}\u2069` };
    setText(byId("top-up-reason"), found ? say("top_up.elsewhere", found) : reason);
  };
}
