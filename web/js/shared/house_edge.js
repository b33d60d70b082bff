// Asking for the strategy of some rules, and their house edge in words.

import { Refusal, request } from "./api.js";
import { setText } from "./dom.js";

/** @import {ChosenRules} from "./protocol.js" */

/** A busy server goes on working it out, so asking again is worth it. @param {ChosenRules} rules */
export async function strategyFor(rules) {
  for (let triesLeft = 3; ; triesLeft--) {
    try {
      return await request("POST api/strategy", { rules });
    } catch (error) {
      if (!triesLeft || !(error instanceof Refusal) || error.code !== "unavailable") throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

/** @param {number} edge a share of the first bet */
export function edgeWords(edge) {
  return `House edge ${(edge * 100).toFixed(2).replace("-", "−")}%, against the best play from a full shoe.`;
}

/** @param {HTMLElement} line @returns {(rules: ChosenRules) => Promise<void>} what shows the edge of the latest rules given */
export function showEdgeIn(line) {
  let latest = "";
  let busy = false;
  return async (rules) => {
    latest = JSON.stringify(rules);
    if (busy) return;
    busy = true;
    setText(line, "Working out the house edge…");
    // One request at a time, however fast the choices change.
    let asked, words;
    do {
      asked = latest;
      words = await strategyFor(JSON.parse(asked)).then((chart) => edgeWords(chart.house_edge), () => "");
    } while (asked !== latest);
    busy = false;
    setText(line, words);
  };
}
