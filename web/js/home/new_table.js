// Opening a game night or a casual table: who does it, and the server's password where there is one.

import { buttonById, byId, inputById, onSubmit, showProblem } from "../shared/dom/dom.js";
import { carryName } from "../shared/input/typed_name.js";
import { becomePlayer, request } from "../shared/server/api.js";
import { goToTable } from "../shared/server/hidden_invite.js";
import { Refusal } from "../shared/wording/refusals.js";
import { say } from "../shared/wording/words.js";
import { GAME_NIGHT, chosenTable, holdGameNightAt } from "./game_night.js";

/** @import {Account, OwnTable} from "../shared/protocol.js" */
/** @import {HomeChoice} from "../shared/server/hidden_invite.js" */

/** @typedef {{player: () => Account | null, tables: () => OwnTable[], onPlayer: (player: Account | null) => void, showOpenTables: () => Promise<void>}} HomePage */

// The server's limit, in characters.
const LONGEST_TABLE_NAME = 24;

/** @type {HomeChoice[]} */
const CHOICES = ["game-night", "casual-table"];

/** The server's own default would be English. A number tells it from the host's other tables. @param {string} name the host's @param {OwnTable[]} tables */
function usualTableName(name, tables) {
  const usual = say("home.table_name", { name });
  for (let number = 1; ; number++) {
    const ending = number > 1 ? ` ${number}` : "";
    const room = LONGEST_TABLE_NAME - ending.length;
    const whole = ([...usual].length > room ? [...name].slice(0, room).join("").trim() : usual) + ending;
    if (!tables.some((table) => table.name === whole)) return whole;
  }
}

/** @param {boolean} isNeeded */
export function askForPassword(isNeeded) {
  byId("password-field").hidden = byId("password-only").hidden = !isNeeded;
  document.body.classList.toggle("with-password", isNeeded);
}

/** Not before the player's own tables are known, or a game night would be held at a new one. */
export function enableChoices() {
  for (const id of CHOICES) buttonById(id).disabled = false;
}

const typedPassword = () => inputById("password").value || undefined;

/** @param {string} id */
function markWrong(id) {
  byId(id).setAttribute("aria-invalid", "true");
  byId(id).focus();
}

/** @param {HomePage} page */
async function ownPlayer({ player, onPlayer }) {
  const own = player() ?? (await becomePlayer(inputById("name").value, { password: typedPassword() }));
  onPlayer(own);
  return own;
}

/** @param {HomePage} page @param {HomeChoice} choice */
async function openTable(page, choice) {
  const [owner, isGameNight] = [page.player(), choice === "game-night"];
  if (isGameNight && owner && chosenTable()) return holdGameNightAt(chosenTable(), owner);
  const name = usualTableName((await ownPlayer(page)).name, page.tables());
  const game = isGameNight ? GAME_NIGHT : {};
  const { code } = await request("POST api/tables", { ...game, name, password: typedPassword() });
  return goToTable(code, choice);
}

/** @param {HomePage} page */
async function givePasswordOnly(page) {
  await ownPlayer(page);
  await request("POST api/me/password", { password: typedPassword() ?? "" });
  await page.showOpenTables();
}

/** @param {HomePage} page */
export function setUpNewTable(page) {
  const form = byId("new-table");
  /** @type {{choice: HomeChoice | null}} */
  const last = { choice: null };

  /** @param {string} problem none as a try begins */
  function report(problem) {
    showProblem(form, problem);
    if (!problem) for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  }

  /** Go to the field that is the cause of a refusal. @param {unknown} error */
  function pointOut(error) {
    const code = error instanceof Refusal && error.code;
    // A device that has been signed out is asked for a name again.
    if (code === "unauthorized") page.onPlayer(null);
    if (code === "bad_name") markWrong("name");
    if (code === "password_required") {
      // The owner may have set it since the page was loaded.
      askForPassword(true);
      markWrong("password");
    }
    throw error;
  }

  for (const id of CHOICES) byId(id).addEventListener("click", () => (last.choice = id));
  // Enter in a field would choose the first button, even for someone who has come with a code.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (last.choice) byId(last.choice).click();
    else byId(CHOICES[0]).focus();
  });
  onSubmit(form, async () => last.choice && openTable(page, last.choice).catch(pointOut), report);
  onSubmit(byId("password-only"), () => givePasswordOnly(page).catch(pointOut), report);
  carryName(inputById("name"));
}
