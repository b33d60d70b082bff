// The dialog of a player's own bankroll movements, on both pages.

import { request } from "./api.js";
import { setUpSheet } from "./dialogs.js";
import { byId, make, messageOf, setText, within } from "./dom.js";
import { wordTheHtml } from "./start_page.js";
import { timeOf } from "./time.js";
import { dollars, say, sayIfKnown, signedDollars } from "./wording/words.js";

/** @import {Entry} from "./protocol.js" */

const MARKUP = `
  <form method="dialog" class="sheet-title"><h2 id="statement-title" data-say="statement.title"></h2><button class="quiet" data-say="close"></button></form>
  <p class="problem" role="alert"></p>
  <table class="figures" tabindex="0">
    <thead><tr><th scope="col" data-say="statement.movement"></th><th scope="col" data-say="statement.amount"></th><th scope="col" data-say="statement.bankroll"></th></tr></thead>
    <tbody id="movements"></tbody>
  </table>`;

/** @param {Entry} movement */
function makeRow({ at, kind, amount, bankroll, table }) {
  const what = make(
    "td",
    "",
    sayIfKnown(`statement.kind.${kind}`) ?? kind,
    make("p", "small-print", `${timeOf(at)} · `, table === null ? say("statement.old_table") : make("bdi", "", table)),
  );
  return make("tr", "", what, make("td", "", signedDollars(amount)), make("td", "net", dollars(bankroll)));
}

export function setUpStatement() {
  const sheet = document.body.appendChild(make("dialog"));
  sheet.id = "statement";
  sheet.setAttribute("aria-labelledby", "statement-title");
  sheet.innerHTML = MARKUP;
  wordTheHtml(sheet);
  setUpSheet("statement", async () => {
    try {
      const { movements, opening } = await request("GET api/me/movements");
      const start = make(
        "tr",
        "",
        make("td", "", say("statement.opening")),
        make("td"),
        make("td", "net", dollars(opening)),
      );
      byId("movements").replaceChildren(...movements.map(makeRow), start);
    } catch (error) {
      setText(within(sheet, ".problem"), messageOf(error));
    }
  });
}
