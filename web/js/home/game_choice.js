// The kind of game and the rules for a new table.

import { readTerms, termsInWords } from "../shared/contest_terms.js";
import { buttonById, byId, inputById, setText } from "../shared/dom.js";

/** @import {ChosenRules, Preset, Routes} from "../shared/protocol.js" */

// Six decks, which a crowd does not get through every few rounds.
const USUAL_FOR_A_PARTY = "strip";
// A room needs longer than a table to read who won, and to find itself on the board.
const PARTY_TIMERS = { result: 6 };

const isContest = () => inputById("contest").checked;
const isParty = () => inputById(isContest() ? "contest-party" : "party").checked;
const typedTerms = () => readTerms(inputById("contest-rounds").value, inputById("contest-chips").value);

/** Throws a `Refusal` for rounds or chips that cannot be read. @returns {Routes["POST api/tables"]["takes"]} */
export function chosenGame() {
  const turn_order = isParty() ? "party" : inputById("together").checked ? "together" : "seats";
  return { rules: { preset: inputById("preset").value, turn_order }, timers: isParty() ? PARTY_TIMERS : undefined, contest: isContest() ? typedTerms() : undefined };
}

function termsSummary() {
  try {
    return termsInWords(typedTerms());
  } catch {
    return "Rounds and chips";
  }
}

function drawContestChoices() {
  byId("contest-choices").hidden = !isContest();
  setText(byId("contest-seating"), isParty() ? "Up to 100 get the same cards, which makes it fair." : "Up to 7, each with their own cards.");
  setText(byId("contest-summary"), termsSummary());
  setText(byId("create"), isContest() ? "Create contest" : "Create table");
}

/** @param {{hasPickedPreset: boolean}} visit @param {Preset[]} presets @param {(rules: ChosenRules) => void} showEdge */
export function offerGames(visit, presets, showEdge) {
  const select = inputById("preset");
  const picked = select.value;
  // A party is a kind of game here, which goes with any of the others.
  const offered = presets.filter(({ rules }) => rules.turn_order !== "party");
  select.replaceChildren(...offered.map(({ name }) => new Option(name[0].toUpperCase() + name.slice(1), name, false, name === picked)));

  function draw() {
    drawContestChoices();
    if (!visit.hasPickedPreset) select.value = isParty() ? USUAL_FOR_A_PARTY : offered[0].name;
    byId("together-choice").hidden = isParty();
    setText(byId("preset-summary"), `${offered.find(({ name }) => name === select.value)?.summary}.`);
    showEdge({ preset: select.value });
  }

  byId("kinds").onchange = byId("contest-party").onchange = draw;
  byId("contest-terms").oninput = drawContestChoices;
  select.onchange = () => {
    visit.hasPickedPreset = true;
    draw();
  };
  draw();
  buttonById("create").disabled = false;
}
