// The kind of game and the rules for a new table.

import { buttonById, byId, inputById, setText } from "../shared/dom/dom.js";
import { readTerms, termsInWords } from "../shared/input/contest_terms.js";
import { say, sayIfKnown } from "../shared/wording/words.js";
import { drawChosenTable } from "./contest_table.js";

/** @import {ChosenRules, Preset, Routes} from "../shared/protocol.js" */

// Three hands to pick from, so that the room does not win and lose as one.
const USUAL_FOR_A_PARTY = "game_night";
// A room needs longer than a table to read who won, and to find itself on the board.
const PARTY_TIMERS = { result: 6 };

const isContest = () => inputById("contest").checked;
const isParty = () => inputById(isContest() ? "contest-party" : "party").checked;
const presetName = (/** @type {string} */ name) => sayIfKnown(`preset.${name}`) ?? name;
const typedTerms = () => readTerms(inputById("contest-rounds").value, inputById("contest-chips").value);

/** Throws a `Refusal` for rounds or chips that cannot be read. @returns {Routes["POST api/tables"]["takes"]} */
export function chosenGame() {
  const turn_order = isParty() ? "party" : inputById("together").checked ? "together" : "seats";
  return {
    rules: { preset: inputById("preset").value, turn_order },
    timers: isParty() ? PARTY_TIMERS : undefined,
    contest: isContest() ? typedTerms() : undefined,
  };
}

function termsSummary() {
  try {
    return termsInWords(typedTerms());
  } catch {
    return say("home.contest.terms");
  }
}

function drawContestChoices() {
  byId("contest-choices").hidden = !isContest();
  drawChosenTable();
  const partyNote =
    inputById("preset").value === USUAL_FOR_A_PARTY ? "home.contest.boxes_note" : "home.contest.party_note";
  setText(byId("contest-seating"), say(isParty() ? partyNote : "home.contest.table_note"));
  setText(byId("contest-summary"), termsSummary());
  setText(byId("create"), isContest() ? say("home.create_contest") : say("home.create_table"));
}

/** @param {{hasPickedPreset: boolean}} visit @param {Preset[]} presets @param {(rules: ChosenRules) => void} showEdge */
export function offerGames(visit, presets, showEdge) {
  const select = inputById("preset");
  // A party is a kind of game here, which goes with any of these, on one hand.
  const forAnyKind = presets.filter(({ rules }) => rules.turn_order !== "party").map(({ name }) => name);

  function draw() {
    const offered = isParty() ? [USUAL_FOR_A_PARTY, ...forAnyKind] : forAnyKind;
    const chosen = visit.hasPickedPreset && offered.includes(select.value) ? select.value : offered[0];
    if (select.children.length !== offered.length)
      select.replaceChildren(...offered.map((name) => new Option(presetName(name), name)));
    select.value = chosen;
    drawContestChoices();
    byId("together-choice").hidden = isParty();
    setText(byId("rules-summary"), say("home.rules_chosen", { preset: presetName(select.value) }));
    const oneHand = isParty() && chosen !== USUAL_FOR_A_PARTY ? ` ${say("home.one_hand")}` : "";
    setText(byId("preset-summary"), (sayIfKnown(`home.preset_summary.${chosen}`) ?? "") + oneHand);
    // The server may have to work it out, so only for those who ask.
    if (/** @type {HTMLDetailsElement} */ (byId("rule-choices")).open) showEdge({ preset: select.value });
  }

  byId("kinds").onchange = byId("contest-party").onchange = byId("rule-choices").ontoggle = draw;
  byId("contest-terms").oninput = drawContestChoices;
  select.onchange = () => {
    visit.hasPickedPreset = true;
    draw();
  };
  draw();
  buttonById("create").disabled = false;
}
