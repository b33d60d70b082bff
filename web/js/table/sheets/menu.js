// The menu: the bankroll, more chips, sitting out, leaving, preferences, and the rules in force.

import { setUpSheet } from "../../shared/dom/dialogs.js";
import {
  byId,
  drawLines,
  inputAt,
  inputById,
  messageOf,
  onSubmit,
  setText,
  showProblem,
} from "../../shared/dom/dom.js";
import { readDollars } from "../../shared/input/typed_input.js";
import { makeLanguageSwitch } from "../../shared/startup/language_choice.js";
import { say } from "../../shared/wording/words.js";
import { rulesInWords } from "../derived/rule_wording.js";
import { chipsOnTheirWay } from "../notices/status_line.js";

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
    menu.open ? showProblem(byId("add-chips"), problem) : session.toast.show(problem);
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

/** @param {Session} session  */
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

  session.on("draw", (state) => {
    const { me, ownSeat: seat, format, layout } = session;
    drawPreferences();
    setText(byId("chips-on-their-way"), chipsOnTheirWay(session));
    const bankroll = me && !session.watchOnly && say("menu.bankroll", { bankroll: me.bankroll });
    setText(byId("menu-bankroll"), bankroll || say("menu.watching"));
    setText(byId("open-account"), me ? say("account.title") : say("have_recovery_code"));
    // The page at the watch link may be on a stream.
    byId("open-account").hidden = session.watchOnly;
    byId("open-statement").hidden = byId("open-avatar").hidden = session.watchOnly || !me;
    byId("menu-seated").hidden = !seat || seat.leaving;
    byId("add-chips").hidden = !format.isForMoney;
    byId("menu-refill").hidden = !session.isBroke;
    byId("sit-out").hidden = Boolean(seat?.away);
    byId("rules-changing").hidden = !state.next_rules;
    // Side bets have tables of their own.
    const rules = rulesInWords(state, layout).filter((_, place) => !state.rule_lines[place].key.startsWith("side_"));
    drawLines(byId("all-rules"), rules);
  });
}
