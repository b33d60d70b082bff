// The menu: the bankroll, more chips, sitting out, leaving, and the rules in force.

import { dollars, readDollars } from "../../shared/amounts.js";
import { setUpSheet } from "../../shared/dialogs.js";
import { byId, drawLines, inputById, onSubmit, setText } from "../../shared/dom.js";
import { isBroke } from "../controls/top_up.js";
import { toastError } from "../notices/toast.js";

/** @import {State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

const ORDERS = { leave: { type: "leave" }, "menu-refill": { type: "refill" }, "sit-out": { type: "away", away: true } };

/** @param {Session} session @returns {(state: State) => void} what draws the menu */
export function setUpMenu(session) {
  const menu = setUpSheet("menu");
  setUpSheet("rules");

  onSubmit(byId("add-chips"), async () => {
    await session.send({ type: "add_chips", amount: readDollars(inputById("add-amount").value) });
    menu.close();
  });
  for (const [id, command] of Object.entries(ORDERS)) {
    byId(id).addEventListener("click", () => {
      menu.close();
      session.send(command).catch(toastError);
    });
  }

  return (state) => {
    const { me, seat } = session;
    setText(byId("menu-bankroll"), me && !session.watchOnly ? `Your bankroll is ${dollars(me.bankroll)}.` : "You are watching.");
    setText(byId("open-account"), me ? "Name and devices" : "I have a recovery code");
    // The page at the watch link may be on a stream.
    byId("open-account").hidden = session.watchOnly;
    byId("open-statement").hidden = session.watchOnly || !me;
    byId("menu-seated").hidden = !seat || seat.leaving;
    byId("menu-refill").hidden = !isBroke(session, state);
    byId("sit-out").hidden = Boolean(seat?.away);
    byId("rules-changing").hidden = !state.next_rules;
    drawLines(byId("all-rules"), state.rules_in_words);
  };
}
