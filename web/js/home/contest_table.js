// Where a contest is held: at a table that the player owns, so that its season goes on, or at a new one.

import { byId, inputById } from "../shared/dom/dom.js";
import { say } from "../shared/wording/words.js";

/** @import {OwnTable} from "../shared/protocol.js" */

/** The code of the player's own table, or nothing for a new one. */
export const chosenTable = () => (inputById("contest").checked && inputById("contest-table").value) || "";

/** An own table has its name already. */
export function drawChosenTable() {
  byId("table-name-field").hidden = Boolean(chosenTable());
  byId("same-season").hidden = !chosenTable();
}

/** @param {OwnTable[]} tables the likeliest first */
export function offerOwnTables(tables) {
  const select = /** @type {HTMLSelectElement} */ (byId("contest-table"));
  const chosen = select.length > 1 ? select.value : null;
  const options = tables.filter(({ owned }) => owned).map(({ name, code }) => new Option(name, code));
  for (const option of options) option.translate = false;
  select.replaceChildren(...options, new Option(say("home.a_new_table"), ""));
  select.selectedIndex = Math.max(
    0,
    [...select.options].findIndex(({ value }) => value === chosen),
  );
  select.onchange = drawChosenTable;
  byId("contest-where").hidden = !options.length;
  drawChosenTable();
}
