// A game night: its usual terms, and where it is held. At a table that the player owns, the season goes on.

import { byId, inputById, setText } from "../shared/dom/dom.js";
import { USUAL_TERMS, butStakes } from "../shared/input/contest_terms.js";
import { request } from "../shared/server/api.js";
import { goToTable } from "../shared/server/hidden_invite.js";
import { say } from "../shared/wording/words.js";

/** @import {Account, OwnTable} from "../shared/protocol.js" */

export const GAME_NIGHT = {
  // Three hands to pick from, so that the room does not win and lose as one.
  rules: { preset: "game_night" },
  // A room needs longer than a table to read who won, and to find itself on the board.
  timers: { result: 6 },
  contest: USUAL_TERMS,
};

/** The code of the player's own table, or nothing for a new one. */
export const chosenTable = () => inputById("night-table").value;

const drawNote = () =>
  setText(byId("game-night-note"), say(chosenTable() ? "home.same_season" : "home.game_night_note"));

/** @param {OwnTable[]} tables the likeliest first */
export function offerOwnTables(tables) {
  const select = /** @type {HTMLSelectElement} */ (byId("night-table"));
  const chosen = select.length > 1 ? select.value : null;
  const options = tables.filter(({ owned }) => owned).map(({ name, code }) => new Option(name, code));
  for (const option of options) option.translate = false;
  select.replaceChildren(...options, new Option(say("home.a_new_table"), ""));
  select.selectedIndex = Math.max(
    0,
    [...select.options].findIndex(({ value }) => value === chosen),
  );
  select.onchange = drawNote;
  byId("night-where").hidden = !options.length;
  drawNote();
}

/** One tap must not undo a lobby's terms and teams, or break up a game unasked. @param {string} code @param {Account} owner */
export async function holdGameNightAt(code, owner) {
  const { state } = await request("GET api/tables/{code}", { code, brief: true });
  if (state.contest?.status === "running") return goToTable(code);
  if (state.contest?.status !== "lobby") {
    const isInUse = !state.contest && state.seats.some((seat) => seat && !seat.bot && seat.player !== owner.id);
    if (isInUse && !confirm(say("home.end_cash_play", { name: `\u2068${state.name}\u2069` }))) return;
    const { presets } = await request("GET api/welcome");
    const rule_changes = butStakes({ ...presets.find(({ name }) => name === GAME_NIGHT.rules.preset)?.rules });
    const { contest, timers } = GAME_NIGHT;
    await request("POST api/tables/{code}/contest", { code, ...contest, rule_changes, timer_changes: timers });
  }
  return goToTable(code, "game-night");
}
