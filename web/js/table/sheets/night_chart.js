// The chart of everyone's net through the night. Each line ends in its player's name.

import { signedDollars, wholeDollars } from "../../shared/amounts.js";

/** @import {NightChart} from "../../shared/protocol.js" */
/** @import {Names} from "../state/names.js" */

const [WIDTH, HEIGHT] = [360, 180];
const PLOT = { left: 58, right: 268, top: 10, bottom: 156 };
const LABEL_HEIGHT = 12;
const LONGEST_LABEL = 9;
const COLOURS = ["#f2c75c", "#8ef0ae", "#8ecbff", "#ffb1a6", "#d9b3ff", "#f6f2e6", "#5fdcd0"];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return `\u2068${letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : name}\u2069`;
}

/** Move labels, top first, as little as keeps them apart and in the picture. @param {number[]} heights */
function spread(heights) {
  const down = [...heights];
  for (let place = 1; place < down.length; place++) down[place] = Math.max(down[place], down[place - 1] + LABEL_HEIGHT);
  return down.map((height, place) => Math.min(height, PLOT.bottom - (down.length - 1 - place) * LABEL_HEIGHT));
}

/** @param {HTMLElement} parent @param {NightChart} chart @param {Names} names */
export function drawNightChart(parent, { rounds, lines }, names) {
  if (rounds.length < 2 || !lines.length) return parent.replaceChildren();
  const nets = lines.flatMap((line) => line.nets);
  const [low, high] = [Math.min(0, ...nets), Math.max(0, ...nets)];
  const [first, last] = [rounds[0], rounds[rounds.length - 1]];
  const across = (/** @type {number} */ round) => PLOT.left + ((PLOT.right - PLOT.left) * (round - first)) / (last - first);
  const down = (/** @type {number} */ net) => PLOT.top + (PLOT.bottom - PLOT.top) * (high === low ? 0.5 : (high - net) / (high - low));
  const finals = lines.map((line) => line.nets[line.nets.length - 1]);
  const labelled = spread(finals.map(down));

  // Whole dollars, which fit the margin.
  const levels = [0, ...[low, high].map(wholeDollars).filter((net) => Math.abs(down(net) - down(0)) >= LABEL_HEIGHT)];
  const scale = levels.flatMap((net) => [
    shape("line", { class: net ? "level" : "level even", x1: PLOT.left, x2: PLOT.right, y1: down(net), y2: down(net) }),
    shape("text", { x: PLOT.left - 4, y: down(net), "text-anchor": "end" }, signedDollars(net)),
  ]);
  const span = shape("text", { x: (PLOT.left + PLOT.right) / 2, y: HEIGHT - 8, "text-anchor": "middle" }, last > first + 1 ? `Rounds ${first + 1} to ${last}` : `Round ${last}`);
  const drawn = lines.map((line, place) => {
    const points = line.nets.map((net, point) => `${across(rounds[point])},${down(net)}`).join(" ");
    return shape(
      "g",
      { color: COLOURS[place % COLOURS.length] },
      shape("polyline", { points }),
      shape("line", { class: "leader", x1: PLOT.right, y1: down(finals[place]), x2: PLOT.right + 10, y2: labelled[place] }),
      shape("text", { x: PLOT.right + 12, y: labelled[place] }, `${shortened(names.nameOf(line))} ${names.tagOf(line)}`),
    );
  });
  const summary = lines.map((line) => `${names.labelOf(line)} between ${signedDollars(Math.min(...line.nets))} and ${signedDollars(Math.max(...line.nets))}`);
  const picture = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `Net through the night: ${summary.join("; ")}` };
  parent.replaceChildren(shape("svg", picture, ...scale, span, ...drawn));
}
