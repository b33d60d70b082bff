// The chart of everyone's net through the night.

import { signedDollars } from "../../shared/amounts.js";
import { makeLineChart } from "../../shared/line_chart.js";

/** @import {NightChart} from "../../shared/protocol.js" */
/** @import {Names} from "../state/names.js" */

/** @param {HTMLElement} parent @param {NightChart} chart @param {Names} names */
export function drawNightChart(parent, { rounds, lines }, names) {
  if (rounds.length < 2 || !lines.length) return parent.replaceChildren();
  const ranges = lines.map((line) => `${names.labelOf(line)} between ${signedDollars(Math.min(...line.nets))} and ${signedDollars(Math.max(...line.nets))}`);
  const named = lines.map((line) => ({ name: names.nameOf(line), tag: names.tagOf(line), amounts: line.nets }));
  parent.replaceChildren(makeLineChart({ rounds, lines: named, start: 0, worded: signedDollars, description: `Net through the night: ${ranges.join("; ")}` }));
}
