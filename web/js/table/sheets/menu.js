// The menu: the bankroll, more chips, sitting out, leaving, preferences, and the rules in force.

import { setUpSheet } from "../../shared/dialogs.js";
import { byId, drawLines, inputAt, inputById, messageOf, onSubmit, setText, within } from "../../shared/dom.js";
import { readDollars } from "../../shared/typed_input.js";
import { makeLanguageSwitch } from "../../shared/wording/language_choice.js";
import { say } from "../../shared/wording/words.js";
import { rulesInWords } from "../felt/rule_wording.js";
import { chipsOnTheirWay } from "../notices/status_line.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

/** By the id of the button. @type {Record<string, Unsent>} */
const ORDERS = { leave: { type: "leave" }, "menu-refill": { type: "refill" }, "sit-out": { type: "away", away: true } };

const PREFERENCES = /** @type {const} */ (["sound", "standOn21", "shortcuts"]);

/** @param {Session} session @returns {() => void} what draws them, since another tab may change them too */
function setUpPreferences({ preferences }) {
  const boxFor = (/** @type {string} */ name) => inputAt(`[data-preference="${name}"]`);
  function draw() {
    document.body.classList.toggle("with-shortcuts", preferences.shortcuts);
    for (const name of PREFERENCES) boxFor(name).checked = preferences[name];
  }
  for (const name of PREFERENCES) {
    boxFor(name).addEventListener("change", () => {
      preferences.set(name, boxFor(name).checked);
      draw();
    });
  }
  return draw;
}

/** @param {Session} session @param {HTMLDialogElement} menu */
function setUpAddingChips(session, menu) {
  const report = (/** @type {string} */ problem) =>
    menu.open ? setText(within(byId("add-chips"), ".problem"), problem) : session.toast.show(problem);
  onSubmit(byId("add-chips"), async () => {
    const amount = readDollars(inputById("add-amount").value, "chips");
    // Not awaited: while the link is down, the player may correct the amount.
    session
      .send({ type: "add_chips", amount })
      .then(
        () => menu.close(),
        (error) => messageOf(error) && report(messageOf(error)),
      )
      .finally(() => session.changed());
    session.changed();
  });
}

/** @param {Session} session @returns {(state: TableView) => void} what draws the menu */
export function setUpMenu(session) {
  byId("menu").append(makeLanguageSwitch());
  const menu = setUpSheet("menu");
  setUpSheet("rules");
  const drawPreferences = setUpPreferences(session);
  setUpAddingChips(session, menu);
  for (const [id, command] of Object.entries(ORDERS)) {
    byId(id).addEventListener("click", () => {
      menu.close();
      session.send(command).catch(session.toast.showError);
      session.changed();
    });
  }

  return (state) => {
    const { me, seat } = session;
    drawPreferences();
    setText(byId("chips-on-their-way"), chipsOnTheirWay(session));
    setText(
      byId("menu-bankroll"),
      me && !session.watchOnly ? say("menu.bankroll", { bankroll: me.bankroll }) : say("menu.watching"),
    );
    setText(byId("open-account"), me ? say("menu.account") : say("menu.recover"));
    // The page at the watch link may be on a stream.
    byId("open-account").hidden = session.watchOnly;
    byId("open-statement").hidden = byId("open-avatar").hidden = session.watchOnly || !me;
    byId("menu-seated").hidden = !seat || seat.leaving;
    byId("add-chips").hidden = Boolean(state.contest);
    byId("menu-refill").hidden = !session.isBroke || Boolean(state.contest);
    byId("sit-out").hidden = Boolean(seat?.away);
    byId("rules-changing").hidden = !state.next_rules;
    // Side bets have tables of their own.
    drawLines(
      byId("all-rules"),
      rulesInWords(state).filter((_, place) => !state.rule_lines[place].key.startsWith("side_")),
    );
  };
}
