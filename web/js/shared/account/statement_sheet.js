// The dialog of a player's own bankroll movements, on both pages.

import { addSheet, setUpSheet } from "../dom/dialogs.js";
import { byId, make, showProblem } from "../dom/dom.js";
import { request } from "../server/api.js";
import { timeOf } from "../wording/time.js";
import { dollars, say, sayIfKnown, signedDollars } from "../wording/words.js";

/** @import {Entry} from "../protocol.js" */

const MARKUP = `
  <dialog id="statement" data-say-heading="statement.title">
  <p class="problem" role="alert"></p>
  <table class="figures" tabindex="0">
    <thead><tr><th scope="col" data-say="statement.movement"></th><th scope="col" data-say="statement.amount"></th><th scope="col" data-say="statement.bankroll"></th></tr></thead>
    <tbody id="movements"></tbody>
  </table>
  </dialog>`;

/** @param {Entry} movement */
function makeRow({ at, kind, amount, bankroll, table }) {
  const where = table === null ? say("statement.old_table") : make("bdi", "", table);
  const what = make(
    "td",
    "",
    sayIfKnown(`statement.kind.${kind}`) ?? kind,
    make("p", "small-print", `${timeOf(at)} · `, where),
  );
  return make("tr", "", what, make("td", "", signedDollars(amount)), make("td", "net", dollars(bankroll)));
}

export function setUpStatement() {
  addSheet(MARKUP);
  const sheet = setUpSheet("statement", async () => {
    try {
      const { movements, opening } = await request("GET api/me/movements");
      const start = [make("td", "", say("statement.opening")), make("td"), make("td", "net", dollars(opening))];
      byId("movements").replaceChildren(...movements.map(makeRow), make("tr", "", ...start));
    } catch (error) {
      showProblem(sheet, error);
    }
  });
}
