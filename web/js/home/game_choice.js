// The kind of game and the rules for a new table.

import { buttonById, byId, inputById, setText } from "../shared/dom/dom.js";
import { readTerms, termsInWords } from "../shared/input/contest_terms.js";
import { say, sayIfKnown } from "../shared/wording/words.js";

/** @import {ChosenRules, Preset, Routes} from "../shared/protocol.js" */

// Six decks, which a crowd does not get through every few rounds.
const USUAL_FOR_A_PARTY = "strip";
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
  setText(byId("contest-seating"), isParty() ? say("home.contest.party_note") : say("home.contest.table_note"));
  setText(byId("contest-summary"), termsSummary());
  setText(byId("create"), isContest() ? say("home.create_contest") : say("home.create_table"));
}

/** @param {{hasPickedPreset: boolean}} visit @param {Preset[]} presets @param {(rules: ChosenRules) => void} showEdge */
export function offerGames(visit, presets, showEdge) {
  const select = inputById("preset");
  const picked = select.value;
  // A party is a kind of game here, which goes with any of the others.
  const offered = presets.filter(({ rules }) => rules.turn_order !== "party");
  select.replaceChildren(...offered.map(({ name }) => new Option(presetName(name), name, false, name === picked)));

  function draw() {
    drawContestChoices();
    if (!visit.hasPickedPreset) select.value = isParty() ? USUAL_FOR_A_PARTY : offered[0].name;
    byId("together-choice").hidden = isParty();
    setText(byId("rules-summary"), say("home.rules_chosen", { preset: presetName(select.value) }));
    setText(byId("preset-summary"), sayIfKnown(`home.preset_summary.${select.value}`) ?? "");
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
