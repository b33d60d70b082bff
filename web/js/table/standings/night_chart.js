// The chart of everyone's net through the night.

import { makeLineChart } from "../../shared/line_chart.js";
import { say, signedDollars } from "../../shared/wording/words.js";

/** @import {NightChart} from "../../shared/protocol.js" */
/** @import {Names} from "../state/names.js" */

/** @param {HTMLElement} parent @param {NightChart} chart @param {Names} names */
export function drawNightChart(parent, { rounds, lines }, names) {
  if (rounds.length < 2 || !lines.length) return parent.replaceChildren();
  const ranges = lines.map((line) =>
    say("ledger.range", { name: names.labelOf(line), low: Math.min(...line.nets), high: Math.max(...line.nets) }),
  );
  const named = lines.map((line) => ({
    labelOf: (/** @type {number} */ longest) => names.labelOf(line, longest),
    amounts: line.nets,
  }));
  parent.replaceChildren(
    makeLineChart({
      rounds,
      lines: named,
      start: 0,
      worded: signedDollars,
      description: say("ledger.chart", { ranges: ranges.join("; ") }),
    }),
  );
}
