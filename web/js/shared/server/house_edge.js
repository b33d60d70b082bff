// Asking for the strategy of some rules, and their house edge in words.

import { setText } from "../dom/dom.js";
import { Refusal } from "../wording/refusals.js";
import { percent, say } from "../wording/words.js";
import { pauseBeforeRetry, request } from "./api.js";

/** @import {ChosenRules} from "../protocol.js" */

/**
 * A busy server goes on working it out, so asking again is worth it.
 * @param {ChosenRules} rules @param {string} [code] of a table that has them, which gets a watcher past a server's password
 */
export async function strategyFor(rules, code) {
  for (let triesLeft = 3; ; triesLeft--) {
    try {
      return await request("POST api/strategy", { rules, code });
    } catch (error) {
      if (!triesLeft || !(error instanceof Refusal) || error.code !== "unavailable") throw error;
      await pauseBeforeRetry();
    }
  }
}

/** @param {number} edge a share of the first bet */
export function edgeWords(edge) {
  return say("house_edge.figure", { edge: percent(edge, 2) });
}

/** @param {HTMLElement} line @returns {(rules: ChosenRules) => Promise<void>} what shows the edge of the latest rules given */
export function showEdgeIn(line) {
  let latest = "";
  let busy = false;
  return async (rules) => {
    latest = JSON.stringify(rules);
    if (busy) return;
    busy = true;
    setText(line, say("house_edge.working"));
    // One request at a time, however fast the choices change.
    let asked, words;
    do {
      asked = latest;
      words = await strategyFor(JSON.parse(asked)).then(
        (chart) => edgeWords(chart.house_edge),
        () => "",
      );
    } while (asked !== latest);
    busy = false;
    setText(line, words);
  };
}
