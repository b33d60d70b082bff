// The menu: the bankroll, more chips, sitting out, leaving, and the rules in force.

import { closeSheets, setUpSheet } from "../../shared/dom/dialogs.js";
import { byId, drawLines, inputById, messageOf, onSubmit, setText, showProblem } from "../../shared/dom/dom.js";
import { readDollars } from "../../shared/input/typed_input.js";
import { say } from "../../shared/wording/words.js";
import { rulesInWords } from "../derived/rule_wording.js";
import { chipsOnTheirWay } from "../notices/status_line.js";

/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

/** By the id of the button. @type {Record<string, Unsent>} */
const ORDERS = { leave: { type: "leave" }, "menu-refill": { type: "refill" }, "sit-out": { type: "away", away: true } };

/** @param {Session} session */
function setUpAddingChips(session) {
  const sheet = setUpSheet("adding-chips");
  const report = (/** @type {string} */ problem) =>
    sheet.open ? showProblem(byId("add-chips"), problem) : session.toast.show(problem);
  onSubmit(byId("add-chips"), async () => {
    const amount = readDollars(inputById("add-amount").value, "chips");
    // Not awaited: while the link is down, the player may correct the amount.
    session
      .send({ type: "add_chips", amount })
      .then(
        () => sheet.close(),
        (error) => messageOf(error) && report(messageOf(error)),
      )
      .finally(() => session.changed());
    session.changed();
  });
}

/** @param {Session} session  */
export function setUpMenu(session) {
  setUpSheet("menu");
  setUpSheet("rules");
  setUpAddingChips(session);
  for (const [id, command] of Object.entries(ORDERS)) {
    byId(id).addEventListener("click", () => {
      closeSheets();
      session.send(command).catch(session.toast.showError);
      session.changed();
    });
  }

  session.on("draw", (state) => {
    const { me, ownSeat: seat, format, layout } = session;
    document.body.classList.toggle("with-shortcuts", session.preferences.shortcuts);
    setText(byId("chips-on-their-way"), chipsOnTheirWay(session));
    const bankroll = me && !session.watchOnly && say("menu.bankroll", { bankroll: me.bankroll });
    setText(byId("menu-bankroll"), bankroll || say("menu.watching"));
    byId("menu-seated").hidden = !seat || seat.leaving;
    byId("open-adding-chips").hidden = !format.isForMoney;
    byId("menu-refill").hidden = !session.isBroke;
    byId("sit-out").hidden = Boolean(seat?.away);
    byId("rules-changing").hidden = !state.next_rules;
    // Side bets have tables of their own.
    const rules = rulesInWords(state, layout).filter((_, place) => !state.rule_lines[place].key.startsWith("side_"));
    drawLines(byId("all-rules"), rules);
  });
}
