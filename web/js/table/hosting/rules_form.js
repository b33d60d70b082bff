// The host's form for the table's name, rules and timers.

import { setUpSheet } from "../../shared/dom/dialogs.js";
import { byId, inputById, make, onSubmit, setText, showProblem, within } from "../../shared/dom/dom.js";
import { parseDollars, readDollars, readNumber } from "../../shared/input/typed_input.js";
import { showEdgeIn } from "../../shared/server/house_edge.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { dollars, say, sayIfKnown } from "../../shared/wording/words.js";
import { FEWEST_DECKS_FOR_BOXES, PARTY_RESULT_SECONDS, usualBoxes } from "../derived/boxes.js";

/** @import {Preset, Rules, Timers} from "../../shared/protocol.js" */
/** @import {Key} from "../../shared/wording/word_types.js" */
/** @import {Session} from "../state/session.js" */

/** @typedef {Extract<Key, `field.${string}`> | "settings.name" | "settings.preset"} Label */
/** @template {string} [Name=string] @typedef {[name: Name, label: Label, kind: "flag" | "number" | "money" | "limit" | "text" | (() => Record<string, string>)]} Field */

const turnOrders = () => ({
  seats: say("settings.turns_seats"),
  together: say("settings.turns_together"),
  party: say("settings.turns_party"),
});
const doublings = () => ({
  any: say("settings.double_any"),
  "9-11": say("settings.double_9_to_11"),
  "10-11": say("settings.double_10_or_11"),
  none: say("settings.double_none"),
});

/** @type {Field<keyof Rules>[]} */
const RULES = [
  ["min_bet", "field.min_bet", "money"],
  ["max_bet", "field.max_bet", "money"],
  ["min_buy_in", "field.min_buy_in", "money"],
  ["max_buy_in", "field.max_buy_in", "limit"],
  ["turn_order", "field.turn_order", turnOrders],
  ["boxes", "field.boxes", () => ({ 1: "1", 2: "2", 3: "3" })],
  ["decks", "field.decks", "number"],
  ["shuffle_below", "field.shuffle_below", "number"],
  ["blackjack_pays", "field.blackjack_pays", () => ({ "3:2": "3:2", "6:5": "6:5" })],
  ["double", "field.double", doublings],
  ["max_hands", "field.max_hands", "number"],
  ["side_bets", "field.side_bets", "flag"],
  ["double_after_split", "field.double_after_split", "flag"],
  ["resplit_aces", "field.resplit_aces", "flag"],
  ["hit_split_aces", "field.hit_split_aces", "flag"],
  ["surrender", "field.surrender", "flag"],
  ["insurance", "field.insurance", "flag"],
  ["hole_card", "field.hole_card", "flag"],
  ["hit_soft_17", "field.hit_soft_17", "flag"],
  ["hit_on_21", "field.hit_on_21", "flag"],
];
// A preset is a kind of game: it leaves the stakes, the side bets, the order of turns and a party's hands as they are.
const KEPT_BY_PRESETS = ["min_bet", "max_bet", "min_buy_in", "max_buy_in", "turn_order", "boxes", "side_bets"];
const DECKS_FOR_SIDE_BETS = 6;
// What hosts often change, in the form's order. The rest is under Advanced.
const USUAL = ["name", "preset", "turn_order", "boxes", "min_bet", "max_bet", "bet", "turn", "audience", "side_bets"];

/** @type {Field<keyof Timers>[]} */
const TIMERS = [
  ["bet", "field.bet_timer", "number"],
  ["turn", "field.turn_timer", "number"],
  ["result", "field.result_timer", "number"],
  ["audience", "field.audience_timer", "number"],
];

/** @param {Field} field */
function makeField([name, label, kind]) {
  const control =
    typeof kind === "function"
      ? make("select", "", ...Object.entries(kind()).map(([value, words]) => new Option(words, value)))
      : make("input");
  control.id = `set-${name}`;
  if (kind === "number" || kind === "money" || kind === "limit") control.inputMode = "numeric";
  if (kind === "limit") control.setAttribute("placeholder", say("settings.no_limit"));
  if (kind !== "flag") return make("label", "", say(label), control);
  control.setAttribute("type", "checkbox");
  return make("label", "check", control, say(label));
}

/** @template {string} Name @param {Field<Name>[]} fields @param {Record<Name, boolean | number | string | null>} values */
function fill(fields, values) {
  for (const [name, , kind] of fields) {
    const [field, value] = [inputById(`set-${name}`), values[name]];
    if (kind === "flag") field.checked = Boolean(value);
    else if (value === null) field.value = "";
    else field.value = kind === "money" || kind === "limit" ? dollars(Number(value)) : String(value);
  }
}

/** As refusals name a field. @param {string} name */
const fieldName = (name) => (TIMERS.some(([timer]) => timer === name) ? `${name}_timer` : name);

/** Throws a `Refusal` at what is no number. Whether a number is allowed is up to the server. @param {Field[]} fields */
function read(fields) {
  const valueOf = (/** @type {Field} */ [name, , kind]) => {
    const { checked, value } = inputById(`set-${name}`);
    if (kind === "limit" && !value.trim()) return null;
    if (kind === "money" || kind === "limit") return readDollars(value, name);
    return kind === "flag"
      ? checked
      : kind === "number" || name === "boxes"
        ? readNumber(value, fieldName(name))
        : value;
  };
  return Object.fromEntries(fields.map((field) => [field[0], valueOf(field)]));
}

/** The fields that differ from what the form was filled with, if any. @param {Field[]} fields @param {Record<string, unknown>} filled */
function readChanges(fields, filled) {
  const changes = Object.entries(read(fields)).filter(([name, value]) => value !== filled[name]);
  return changes.length ? Object.fromEntries(changes) : undefined;
}

const labelOf = (/** @type {string} */ name) => /** @type {HTMLElement} */ (byId(`set-${name}`).parentElement);
const isPartyChosen = () => inputById("set-turn_order").value === "party";

/** A table that becomes a party starts with the usual hands and time for a result, and any other has one hand. */
function fillForTurnOrder() {
  const result = inputById("set-result");
  if (isPartyChosen() && Number(result.value) < PARTY_RESULT_SECONDS) result.value = String(PARTY_RESULT_SECONDS);
  const values = isPartyChosen() ? usualBoxes(Number(inputById("set-decks").value)) : { boxes: 1 };
  for (const [name, value] of Object.entries(values)) inputById(`set-${name}`).value = String(value);
}

/** Mark the field that a refusal is about, and no other. @param {unknown} [error] */
function markWrongField(error) {
  const wrong = error instanceof Refusal ? error.params.field : "";
  for (const name of ["name", ...[...TIMERS, ...RULES].map(([each]) => each)]) {
    const control = byId(`set-${name}`);
    control.setAttribute("aria-invalid", String(fieldName(name) === wrong));
    if (fieldName(name) !== wrong) continue;
    control.closest("details")?.setAttribute("open", "");
    control.focus({ preventScroll: true });
    control.scrollIntoView({ block: "center" });
  }
}

/** @param {Session} session @param {Preset[]} allPresets */
export function setUpRulesForm(session, allPresets) {
  // A party is chosen under Way of playing, and goes with any of the others.
  const presets = allPresets.filter(({ rules }) => rules.turn_order !== "party");
  const choices = () =>
    Object.fromEntries([
      ["", say("settings.preset_custom")],
      ...presets.map(({ name }) => [name, sayIfKnown(`preset.${name}`) ?? name]),
    ]);
  /** @type {Field[]} */
  const heading = [
    ["name", "settings.name", "text"],
    ["preset", "settings.preset", choices],
  ];
  const ofTheGame = RULES.filter(([name]) => !KEPT_BY_PRESETS.includes(name));
  const fields = [...heading, ...TIMERS, ...RULES];
  byId("usual-fields").append(...USUAL.flatMap((usual) => fields.filter(([name]) => name === usual)).map(makeField));
  byId("rare-fields").append(...fields.filter(([name]) => !USUAL.includes(name)).map(makeField));
  for (const name of ["turn_order", "boxes", "side_bets"]) labelOf(name).classList.add("whole-row");
  const presetSummary = make("p", { id: "preset-in-words", className: "small-print" });
  labelOf("preset").after(presetSummary);
  byId("set-preset").setAttribute("aria-describedby", presetSummary.id);

  const showEdge = showEdgeIn(byId("settings-edge"));

  function offerDecks() {
    const hundredths = parseDollars(inputById("set-decks").value);
    const forBoxes = inputById("set-boxes").value === "1" ? 0 : FEWEST_DECKS_FOR_BOXES;
    const hasSideBets = inputById("set-side_bets").checked;
    const needed = hasSideBets ? DECKS_FOR_SIDE_BETS : forBoxes;
    setText(
      byId("add-decks"),
      say(hasSideBets ? "settings.add_decks" : "box.add_decks", { decks: DECKS_FOR_SIDE_BETS }),
    );
    byId("add-decks").hidden = hundredths === null || hundredths >= needed * 100;
  }
  byId("add-decks").addEventListener("click", () => {
    inputById("set-decks").value = String(DECKS_FOR_SIDE_BETS);
    showProblem(sheet, "");
    markWrongField();
    showPresetAndEdge();
    within(sheet, ".save .primary").focus();
  });

  function showPresetAndEdge() {
    labelOf("boxes").hidden = !isPartyChosen();
    offerDecks();
    try {
      const chosen = read(ofTheGame);
      inputById("set-preset").value =
        presets.find(({ rules }) => ofTheGame.every(([name]) => rules[name] === chosen[name]))?.name ?? "";
      showEdge(chosen);
    } catch {
      inputById("set-preset").value = "";
      setText(byId("settings-edge"), "");
    }
    setText(presetSummary, sayIfKnown(`settings.preset_summary.${inputById("set-preset").value || "custom"}`) ?? "");
  }

  const sheet = setUpSheet("settings", () => {
    const { name, rules, next_rules, timers, next_timers, audience } = session.state;
    labelOf("audience").hidden = !audience;
    Object.assign(inputById("set-name"), { value: name, disabled: !session.isOwner });
    fill(RULES, next_rules ?? rules);
    fill(TIMERS, next_timers ?? timers);
    session.sheets.settings = { name, ...(next_rules ?? rules), ...(next_timers ?? timers) };
    markWrongField();
    showPresetAndEdge();
  });
  byId("settings-form").addEventListener("change", ({ target }) => {
    const preset = presets.find(({ name }) => name === inputById("set-preset").value);
    if (target === byId("set-preset") && preset) fill(ofTheGame, preset.rules);
    if (target === byId("set-turn_order")) fillForTurnOrder();
    showPresetAndEdge();
  });

  /** Only what was changed, so that nothing is undone that someone else has changed meanwhile. */
  async function apply() {
    const [filled, name] = [session.sheets.settings, inputById("set-name").value];
    const changes = {
      name: name === filled.name ? undefined : name,
      timer_changes: readChanges(TIMERS, filled),
      rule_changes: readChanges(RULES, filled),
    };
    // What has been sent once is sent again, even if it is put back as it was: the first may have been stored.
    for (const sent of Object.keys({ ...changes.timer_changes, ...changes.rule_changes })) delete filled[sent];
    if (changes.name !== undefined) delete filled.name;
    await session.send({ type: "configure", ...changes });
    sheet.close();
    if (session.state.next_rules || session.state.next_timers) session.toast.show(say("settings.next_round"));
  }
  // Not awaited: while the link is down, the host may change their mind.
  onSubmit(byId("settings-form"), async () => {
    apply().catch((error) => {
      markWrongField(error);
      showProblem(sheet, error);
    });
  });
}
