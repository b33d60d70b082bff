// The home page: a name, a new table, joining by code, and the player's tables.

import { request, tableLink } from "./api.js";
import { byId, buttonById, inputById, make, messageOf, onSubmit, setText } from "./dom.js";
import { dollars } from "./money.js";

/** @import {Player, Preset, Welcome} from "./types.js" */

/** @type {Player | null} */
let player = null;

/** @param {Player | null} known */
function greet(known) {
  player = known;
  byId("name-field").hidden = Boolean(player);
  byId("greeting").hidden = !player;
  setText(byId("my-name"), player?.name ?? "");
  setText(byId("bankroll"), dollars(player?.bankroll ?? 0));
}

/** @param {Preset[]} presets */
function offerPresets(presets) {
  const select = inputById("preset");
  select.replaceChildren(...presets.map(({ name }) => new Option(name[0].toUpperCase() + name.slice(1), name)));
  select.onchange = () => {
    setText(byId("preset-summary"), `${presets.find(({ name }) => name === select.value)?.summary}.`);
  };
  select.dispatchEvent(new Event("change"));
  buttonById("create").disabled = false;
}

/** @param {{code: string, name: string, chips: number | null}[]} tables */
function listTables(tables) {
  byId("my-tables").hidden = !tables.length;
  const rows = tables.map(({ code, name, chips }) => {
    const link = make("a", "", make("bdi", "", name), make("span", "hint", chips === null ? code : `Seated, ${dollars(chips)}`));
    link.href = tableLink(code);
    return make("li", "", link);
  });
  byId("table-list").replaceChildren(...rows);
}

async function load() {
  try {
    /** @type {Welcome} */
    const welcome = await request("api/welcome");
    greet(welcome.player);
    offerPresets(welcome.presets);
    if (player) listTables((await request("api/me/tables")).tables);
    setText(byId("page-problem"), "");
  } catch (error) {
    setText(byId("page-problem"), messageOf(error));
    setTimeout(load, 3000);
  }
}

onSubmit(byId("new-table"), async () => {
  if (!player) greet((await request("api/players", { name: inputById("name").value })).player);
  const rules = { preset: inputById("preset").value, turn_order: inputById("together").checked ? "together" : "seats" };
  location.assign(tableLink((await request("api/tables", { rules })).code));
});

onSubmit(byId("join-table"), async () => {
  // People paste the whole link as often as they type the code.
  const code = inputById("code").value.replace(/.*\/t\/|[?#].*/g, "").replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  if (!code) throw new Error("Type the code from the invite: six letters and digits.");
  await request(`api/tables/${encodeURIComponent(code)}`);
  location.assign(tableLink(code));
});

// Also after the back button, which may restore the page without loading it.
addEventListener("pageshow", load);
