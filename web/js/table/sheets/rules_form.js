// The host's form for the table's name, rules and timers.

import { FIELDS } from "../../languages/en.js";
import { dollars } from "../../shared/amounts.js";
import { setUpSheet } from "../../shared/dialogs.js";
import { byId, inputById, make, onSubmit, setText, within } from "../../shared/dom.js";
import { showEdgeIn } from "../../shared/house_edge.js";
import { Refusal } from "../../shared/refusals.js";
import { parseDollars, readDollars, readNumber } from "../../shared/typed_input.js";

/** @import {Preset, Rules, Timers} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @template {string} [Name=string] @typedef {[name: Name, label: string, kind: "flag" | "number" | "money" | "limit" | "text" | Record<string, string>]} Field */

/** @type {Field<keyof Rules>[]} */
const RULES = [
  ["min_bet", FIELDS.min_bet, "money"],
  ["max_bet", FIELDS.max_bet, "money"],
  ["min_buy_in", FIELDS.min_buy_in, "money"],
  ["max_buy_in", FIELDS.max_buy_in, "limit"],
  ["turn_order", FIELDS.turn_order, { seats: "Seat by seat", together: "All at once", party: "Party, up to 100" }],
  ["decks", FIELDS.decks, "number"],
  ["shuffle_below", FIELDS.shuffle_below, "number"],
  ["blackjack_pays", FIELDS.blackjack_pays, { "3:2": "3:2", "6:5": "6:5" }],
  ["double", FIELDS.double, { any: "Any two cards", "9-11": "9 to 11", "10-11": "10 or 11", none: "Nothing" }],
  ["max_hands", FIELDS.max_hands, "number"],
  ["side_bets", FIELDS.side_bets, "flag"],
  ["double_after_split", FIELDS.double_after_split, "flag"],
  ["resplit_aces", FIELDS.resplit_aces, "flag"],
  ["hit_split_aces", FIELDS.hit_split_aces, "flag"],
  ["surrender", FIELDS.surrender, "flag"],
  ["insurance", FIELDS.insurance, "flag"],
  ["hole_card", FIELDS.hole_card, "flag"],
  ["hit_soft_17", FIELDS.hit_soft_17, "flag"],
  ["hit_on_21", FIELDS.hit_on_21, "flag"],
];
// A preset is a kind of game: it leaves the stakes, the side bets and the order of turns as they are.
const KEPT_BY_PRESETS = ["min_bet", "max_bet", "min_buy_in", "max_buy_in", "turn_order", "side_bets"];
const DECKS_FOR_SIDE_BETS = 6;

/** @type {Field<keyof Timers>[]} */
const TIMERS = [
  ["bet", FIELDS.bet_timer, "number"],
  ["turn", FIELDS.turn_timer, "number"],
  ["result", FIELDS.result_timer, "number"],
];

/** @param {Field} field */
function makeField([name, label, kind]) {
  const control = typeof kind === "object" ? make("select", "", ...Object.entries(kind).map(([value, words]) => new Option(words, value))) : make("input");
  control.id = `set-${name}`;
  if (kind === "number" || kind === "money" || kind === "limit") control.inputMode = "numeric";
  if (kind === "limit") control.setAttribute("placeholder", "No limit");
  if (kind !== "flag") return make("label", "", label, control);
  control.setAttribute("type", "checkbox");
  return make("label", "check", control, label);
}

/** @template {string} Name @param {Field<Name>[]} fields @param {Record<Name, boolean | number | string | null>} values */
function fill(fields, values) {
  for (const [name, , kind] of fields) {
    if (kind === "flag") inputById(`set-${name}`).checked = Boolean(values[name]);
    else if (values[name] === null) inputById(`set-${name}`).value = "";
    else inputById(`set-${name}`).value = kind === "money" || kind === "limit" ? dollars(Number(values[name])) : String(values[name]);
  }
}

/** As refusals name a field. @param {string} name */
const fieldName = (name) => (`${name}_timer` in FIELDS ? `${name}_timer` : name);

/** Throws a `Refusal` at what is no number. Whether a number is allowed is up to the server. @param {Field[]} fields */
function read(fields) {
  const valueOf = (/** @type {Field} */ [name, , kind]) => {
    const { checked, value } = inputById(`set-${name}`);
    if (kind === "limit" && !value.trim()) return null;
    if (kind === "money" || kind === "limit") return readDollars(value, name);
    return kind === "flag" ? checked : kind === "number" ? readNumber(value, fieldName(name)) : value;
  };
  return Object.fromEntries(fields.map((field) => [field[0], valueOf(field)]));
}

/** Mark the field that a refusal is about, and no other. @param {unknown} [error] */
function markWrongField(error) {
  const wrong = error instanceof Refusal ? error.params.field : "";
  for (const name of ["name", ...[...TIMERS, ...RULES].map(([each]) => each)]) {
    const control = byId(`set-${name}`);
    control.setAttribute("aria-invalid", String(fieldName(name) === wrong));
    if (fieldName(name) !== wrong) continue;
    control.focus({ preventScroll: true });
    control.scrollIntoView({ block: "center" });
  }
}

/** @param {Session} session @param {Preset[]} allPresets */
export function setUpRulesForm(session, allPresets) {
  // A party is chosen under Turns, and goes with any of the others.
  const presets = allPresets.filter(({ rules }) => rules.turn_order !== "party");
  const choices = Object.fromEntries([["", "Custom"], ...presets.map(({ name }) => [name, name[0].toUpperCase() + name.slice(1)])]);
  /** @type {Field[]} */
  const heading = [["name", "Table name", "text"], ["preset", "Preset", choices]];
  const ofTheGame = RULES.filter(([name]) => !KEPT_BY_PRESETS.includes(name));
  byId("settings-fields").append(...[...heading, ...TIMERS, ...RULES].map(makeField));

  const showEdge = showEdgeIn(byId("settings-edge"));

  function offerDecks() {
    const hundredths = parseDollars(inputById("set-decks").value);
    byId("add-decks").hidden = !inputById("set-side_bets").checked || hundredths === null || hundredths >= DECKS_FOR_SIDE_BETS * 100;
  }
  setText(byId("add-decks"), `Use ${DECKS_FOR_SIDE_BETS} decks, as side bets need`);
  byId("add-decks").addEventListener("click", () => {
    inputById("set-decks").value = String(DECKS_FOR_SIDE_BETS);
    setText(within(sheet, ".problem"), "");
    markWrongField();
    showPresetAndEdge();
    within(sheet, ".save .primary").focus();
  });

  function showPresetAndEdge() {
    offerDecks();
    try {
      const chosen = read(ofTheGame);
      inputById("set-preset").value = presets.find(({ rules }) => ofTheGame.every(([name]) => rules[name] === chosen[name]))?.name ?? "";
      showEdge(chosen);
    } catch {
      inputById("set-preset").value = "";
      setText(byId("settings-edge"), "");
    }
  }

  const sheet = setUpSheet("settings", () => {
    const { name, rules, next_rules, timers, next_timers } = session.state;
    inputById("set-name").value = name;
    fill(RULES, next_rules ?? rules);
    fill(TIMERS, next_timers ?? timers);
    markWrongField();
    showPresetAndEdge();
  });
  byId("settings-fields").addEventListener("change", ({ target }) => {
    const preset = presets.find(({ name }) => name === inputById("set-preset").value);
    if (target === byId("set-preset") && preset) fill(ofTheGame, preset.rules);
    showPresetAndEdge();
  });
  onSubmit(byId("settings-form"), async () => {
    try {
      await session.send({ type: "configure", name: inputById("set-name").value, timers: read(TIMERS), rules: read(RULES) });
    } catch (error) {
      markWrongField(error);
      throw error;
    }
    sheet.close();
    if (session.state.next_rules || session.state.next_timers) session.toast.show("The changes apply from the next round.");
  });
}
