// The host's form for the table's name, rules and timers. The server checks every value.

import { dollars, parseDollars } from "../../shared/amounts.js";
import { setUpSheet } from "../../shared/dialogs.js";
import { byId, inputById, make, onSubmit } from "../../shared/dom.js";
import { showEdgeIn } from "../../shared/house_edge.js";

/** @import {Preset, Rules, Timers} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @template {string} [Name=string] @typedef {[name: Name, label: string, kind: "flag" | "number" | "money" | "text" | Record<string, string>]} Field */

/** @type {Field<keyof Rules>[]} */
const RULES = [
  ["min_bet", "Smallest bet", "money"],
  ["max_bet", "Largest bet", "money"],
  ["min_buy_in", "Smallest buy-in", "money"],
  ["turn_order", "Turns", { seats: "Seat by seat", together: "All at once" }],
  ["decks", "Decks", "number"],
  ["shuffle_below", "Shuffle below, in cards", "number"],
  ["blackjack_pays", "Blackjack pays", { "3:2": "3:2", "6:5": "6:5" }],
  ["double", "Double on", { any: "Any two cards", "9-11": "9 to 11", "10-11": "10 or 11", none: "Nothing" }],
  ["max_hands", "Most hands by splitting", "number"],
  ["double_after_split", "Double after a split", "flag"],
  ["resplit_aces", "Split aces again", "flag"],
  ["hit_split_aces", "Hit split aces", "flag"],
  ["surrender", "Surrender", "flag"],
  ["insurance", "Insurance", "flag"],
  ["hole_card", "The dealer takes a hole card", "flag"],
  ["hit_soft_17", "The dealer hits soft 17", "flag"],
  ["hit_on_21", "Players may hit on 21", "flag"],
];
// A preset is a kind of game: it leaves the stakes and the order of turns as they are.
const KEPT_BY_PRESETS = ["min_bet", "max_bet", "min_buy_in", "turn_order"];

/** @type {Field<keyof Timers>[]} */
const TIMERS = [
  ["bet", "Seconds to bet", "number"],
  ["turn", "Seconds a turn", "number"],
  ["result", "Seconds on the result", "number"],
];

/** @param {Field} field */
function makeField([name, label, kind]) {
  const control = typeof kind === "object" ? make("select", "", ...Object.entries(kind).map(([value, words]) => new Option(words, value))) : make("input");
  control.id = `set-${name}`;
  if (kind === "number" || kind === "money") control.inputMode = "numeric";
  if (kind !== "flag") return make("label", "", label, control);
  control.setAttribute("type", "checkbox");
  return make("label", "check", control, label);
}

/** @template {string} Name @param {Field<Name>[]} fields @param {Record<Name, boolean | number | string>} values */
function fill(fields, values) {
  for (const [name, , kind] of fields) {
    if (kind === "flag") inputById(`set-${name}`).checked = Boolean(values[name]);
    else inputById(`set-${name}`).value = kind === "money" ? dollars(Number(values[name])) : String(values[name]);
  }
}

/** What is no number goes as typed, for the server to refuse by name. @param {Field[]} fields */
function read(fields) {
  const valueOf = (/** @type {Field} */ [name, , kind]) => {
    const { checked, value } = inputById(`set-${name}`);
    if (kind === "flag") return checked;
    if (kind === "money") return parseDollars(value) ?? value;
    return kind === "number" && /^\s*\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
  };
  return Object.fromEntries(fields.map((field) => [field[0], valueOf(field)]));
}

/** @param {Session} session @param {Preset[]} presets */
export function setUpRulesForm(session, presets) {
  const choices = Object.fromEntries([["", "Custom"], ...presets.map(({ name }) => [name, name[0].toUpperCase() + name.slice(1)])]);
  /** @type {Field[]} */
  const heading = [["name", "Table name", "text"], ["preset", "Preset", choices]];
  const ofTheGame = RULES.filter(([name]) => !KEPT_BY_PRESETS.includes(name));
  byId("settings-fields").append(...[...heading, ...TIMERS, ...RULES].map(makeField));

  const showEdge = showEdgeIn(byId("settings-edge"));

  function showPreset() {
    const chosen = read(ofTheGame);
    inputById("set-preset").value = presets.find(({ rules }) => ofTheGame.every(([name]) => rules[name] === chosen[name]))?.name ?? "";
  }

  const sheet = setUpSheet("settings", () => {
    const { name, rules, next_rules, timers, next_timers } = session.state;
    inputById("set-name").value = name;
    fill(RULES, next_rules ?? rules);
    fill(TIMERS, next_timers ?? timers);
    showPreset();
    showEdge(read(ofTheGame));
  });
  byId("settings-fields").addEventListener("change", ({ target }) => {
    const preset = presets.find(({ name }) => name === inputById("set-preset").value);
    if (target !== byId("set-preset")) showPreset();
    else if (preset) fill(ofTheGame, preset.rules);
    showEdge(read(ofTheGame));
  });
  onSubmit(byId("settings-form"), async () => {
    await session.send({ type: "configure", name: inputById("set-name").value, rules: read(RULES), timers: read(TIMERS) });
    sheet.close();
    if (session.state.next_rules || session.state.next_timers) session.toast.show("The changes apply from the next round.");
  });
}
