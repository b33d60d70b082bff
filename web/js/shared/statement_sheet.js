// The dialog of a player's own bankroll movements, on both pages.

import { dollars, signedDollars } from "./amounts.js";
import { request } from "./api.js";
import { setUpSheet } from "./dialogs.js";
import { byId, make, messageOf, setText, within } from "./dom.js";
import { timeOf } from "./time.js";

/** @import {Entry} from "./protocol.js" */

/** @type {Record<string, string>} */
const KINDS = { buy_in: "Bought in", cash_out: "Cashed out", refill: "Refill" };
const MARKUP = `
  <form method="dialog" class="sheet-title"><h2 id="statement-title">My bankroll</h2><button class="quiet">Close</button></form>
  <p class="problem" role="alert"></p>
  <table class="figures" tabindex="0">
    <thead><tr><th scope="col">Movement</th><th scope="col">Amount</th><th scope="col">Bankroll</th></tr></thead>
    <tbody id="movements"></tbody>
  </table>`;

/** @param {Entry} movement */
function makeRow({ at, kind, amount, bankroll, table }) {
  const what = make("td", "", KINDS[kind] ?? kind, make("p", "small-print", `${timeOf(at)} · `, make("bdi", "", table ?? "an old table")));
  return make("tr", "", what, make("td", "", signedDollars(amount)), make("td", "net", dollars(bankroll)));
}

export function setUpStatement() {
  const sheet = document.body.appendChild(make("dialog"));
  sheet.id = "statement";
  sheet.setAttribute("aria-labelledby", "statement-title");
  sheet.innerHTML = MARKUP;
  setUpSheet("statement", async () => {
    try {
      const { movements, opening } = await request("GET api/me/movements");
      const start = make("tr", "", make("td", "", "Opening balance"), make("td"), make("td", "net", dollars(opening)));
      byId("movements").replaceChildren(...movements.map(makeRow), start);
    } catch (error) {
      setText(within(sheet, ".problem"), messageOf(error));
    }
  });
}
