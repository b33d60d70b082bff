// The form for a new table: who makes it, what it is called, and the server's password where there is one.

import { byId, inputById, onSubmit, setText, within } from "../shared/dom/dom.js";
import { butStakes } from "../shared/input/contest_terms.js";
import { carryName } from "../shared/input/typed_name.js";
import { becomePlayer, request } from "../shared/server/api.js";
import { goToTable } from "../shared/server/hidden_invite.js";
import { Refusal } from "../shared/wording/refusals.js";
import { say } from "../shared/wording/words.js";
import { chosenTable } from "./contest_table.js";
import { chosenGame } from "./game_choice.js";

/** @import {Account} from "../shared/protocol.js" */

/** @typedef {{player: () => Account | null, onPlayer: (player: Account | null) => void, showOpenTables: () => Promise<void>}} HomePage */

// The server's limit, in characters.
const LONGEST_TABLE_NAME = 24;

/** The server's own default would be English. @param {string} name the host's @param {string} [written] */
function usualTableName(name, written = name) {
  const isTooLong = [...say("home.table_name", { name })].length > LONGEST_TABLE_NAME;
  return isTooLong ? written : say("home.table_name", { name: written });
}

/** Show what the table is called if nothing is typed. @param {Account | null} player */
export function suggestTableName(player) {
  const name = player?.name ?? inputById("name").value.trim();
  inputById("new-table-name").placeholder = name ? usualTableName(name, `\u2068${name}\u2069`) : say("home.optional");
}

/** @param {boolean} isNeeded */
export function askForPassword(isNeeded) {
  byId("password-field").hidden = byId("only-list").hidden = !isNeeded;
}

const typedPassword = () => inputById("password").value || undefined;

/** The reason goes by the field, since a phone's keyboard hides the rest of the form. @param {HTMLElement} field */
function markWrong(field) {
  field.closest("#new-table > *")?.after(within(byId("new-table"), ".problem"));
  field.setAttribute("aria-invalid", "true");
  field.focus();
}

/**
 * If the server refuses, go to the field that is the cause.
 * @template Answer @param {Promise<Answer>} answer @param {HTMLElement} nameField where the request's name was typed
 */
async function pointingOutMistakes(answer, nameField) {
  try {
    return await answer;
  } catch (error) {
    const code = error instanceof Refusal && error.code;
    if (code === "bad_name") markWrong(nameField);
    if (code === "password_required") {
      // The owner may have set it since the page was loaded.
      askForPassword(true);
      markWrong(byId("password"));
    }
    throw error;
  }
}

/** @param {HomePage} page */
async function ownPlayer({ player, onPlayer }) {
  const own =
    player() ??
    (await pointingOutMistakes(becomePlayer(inputById("name").value, { password: typedPassword() }), byId("name")));
  onPlayer(own);
  return own;
}

/** @param {string} code of one of the player's own tables @param {ReturnType<typeof chosenGame>} game */
async function holdContestAt(code, { rules, timers, contest }) {
  const { presets } = await request("GET api/welcome");
  const preset = presets.find(({ name }) => name === rules?.preset)?.rules;
  const rule_changes = butStakes({ ...preset, turn_order: rules?.turn_order });
  await request("POST api/tables/{code}/contest", { code, ...contest, rule_changes, timer_changes: timers });
  await goToTable(code);
}

/** @param {HomePage} page */
async function createTable(page) {
  const game = chosenGame();
  if (page.player() && chosenTable()) return holdContestAt(chosenTable(), game);
  const host = await ownPlayer(page);
  const name = inputById("new-table-name").value.trim() || usualTableName(host.name);
  const { code } = await pointingOutMistakes(
    request("POST api/tables", { ...game, name, password: typedPassword() }),
    byId("new-table-name"),
  );
  await goToTable(code);
}

/** @param {HomePage} page */
async function givePasswordOnly(page) {
  await ownPlayer(page);
  await pointingOutMistakes(request("POST api/me/password", { password: typedPassword() ?? "" }), byId("name"));
  await page.showOpenTables();
}

/** @param {HomePage} page */
export function setUpNewTable(page) {
  const form = byId("new-table");
  /** @param {string} problem none as a try begins */
  function report(problem) {
    const line = within(form, ".problem");
    setText(line, problem);
    if (problem) return;
    for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
    byId("create").after(line);
  }
  /** A device that has been signed out is asked for a name again. @param {unknown} error */
  function noteSignOut(error) {
    if (error instanceof Refusal && error.code === "unauthorized") page.onPlayer(null);
    throw error;
  }
  onSubmit(form, () => createTable(page).catch(noteSignOut), report);
  onSubmit(byId("password-only"), () => givePasswordOnly(page).catch(noteSignOut), report);
  carryName(inputById("name"));
  byId("name").addEventListener("input", () => suggestTableName(page.player()));
}
