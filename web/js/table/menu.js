// The menu: the bankroll, more chips, leaving, and the rules in force.

import { byId, dialogById, drawLines, inputById, onSubmit, setText } from "../dom.js";
import { dollars, readDollars } from "../money.js";
import { isBroke } from "./short.js";
import { toastError } from "./toast.js";

/** @import {Session} from "./session.js" */
/** @import {State} from "../types.js" */

/** Open a dialog from its button, and close it on a tap outside. @param {string} id */
export function setUpSheet(id) {
  const sheet = dialogById(id);
  byId(`open-${id}`).hidden = false;
  byId(`open-${id}`).addEventListener("click", () => sheet.showModal());
  sheet.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = sheet.getBoundingClientRect();
    if (target === sheet && (x < box.left || x > box.right || y < box.top || y > box.bottom)) sheet.close();
  });
  return sheet;
}

/** @param {Session} session @returns {(state: State) => void} what draws the menu */
export function setUpMenu(session) {
  const menu = setUpSheet("menu");

  onSubmit(byId("add-chips"), async () => {
    await session.send({ type: "add_chips", amount: readDollars(inputById("add-amount").value) });
    menu.close();
  });
  for (const [id, type] of [["leave", "leave"], ["menu-refill", "refill"]]) {
    byId(id).addEventListener("click", () => {
      menu.close();
      session.send({ type }).catch(toastError);
    });
  }

  return (state) => {
    const { me, seat } = session;
    setText(byId("menu-bankroll"), me ? `Your bankroll is ${dollars(me.bankroll)}.` : "You are watching.");
    byId("menu-seated").hidden = !seat || seat.leaving;
    byId("menu-refill").hidden = !isBroke(session, state);
    drawLines(byId("all-rules"), state.rules_in_words);
  };
}
