// The kind of game and the rules for a new table.

import { buttonById, byId, inputById, setText } from "../shared/dom.js";

/** @import {ChosenRules, Preset} from "../shared/protocol.js" */

// Six decks, which a crowd does not get through every few rounds.
const USUAL_FOR_A_PARTY = "strip";

/** @returns {ChosenRules} */
export function chosenRules() {
  const turn_order = inputById("party").checked ? "party" : inputById("together").checked ? "together" : "seats";
  return { preset: inputById("preset").value, turn_order };
}

/** @param {{hasPickedPreset: boolean}} visit @param {Preset[]} presets @param {(rules: ChosenRules) => void} showEdge */
export function offerGames(visit, presets, showEdge) {
  const select = inputById("preset");
  const picked = select.value;
  // A party is a kind of game here, which goes with any of the others.
  const offered = presets.filter(({ rules }) => rules.turn_order !== "party");
  select.replaceChildren(...offered.map(({ name }) => new Option(name[0].toUpperCase() + name.slice(1), name, false, name === picked)));

  function draw() {
    const isParty = inputById("party").checked;
    if (!visit.hasPickedPreset) select.value = isParty ? USUAL_FOR_A_PARTY : offered[0].name;
    byId("together-choice").hidden = isParty;
    setText(byId("preset-summary"), `${offered.find(({ name }) => name === select.value)?.summary}.`);
    showEdge({ preset: select.value });
  }

  byId("kinds").onchange = draw;
  select.onchange = () => {
    visit.hasPickedPreset = true;
    draw();
  };
  draw();
  buttonById("create").disabled = false;
}
