// A chart of amounts by round. Each line ends in its player's name.

import { wholeDollars } from "../wording/amounts.js";
import { say } from "../wording/words.js";
import { makeShape } from "./dom.js";

/** `labelOf` gives its name in at most so many letters. @typedef {{labelOf: (longest: number) => string, amounts: number[], isMine?: boolean}} Line */
/**
 * `start` is the amount that everyone began with. `description` is for those who cannot see it.
 * @typedef {{rounds: number[], lines: Line[], start: number, worded: (cents: number) => string, description: string, isLarge?: boolean}} Chart
 */

const HEIGHT = 180;
const PLOT = { top: 10, bottom: 156 };
/** The picture's `width`, the plot's `left` edge, the most that names may take, and the `font` size that the styles give its words at most. */
const SIZES = {
  usual: { width: 360, left: 60, namesWidth: 86, font: 12.5 },
  large: { width: 420, left: 76, namesWidth: 156, font: 16 },
};
const LABEL_MARGINS = 14;
const [SHORTEST_NAME, LONGEST_NAME] = [4, 24];
const COLOURS = ["#f2c75c", "#8ef0ae", "#8ecbff", "#ffb1a6", "#d9b3ff", "#f6f2e6", "#5fdcd0"];

/** As much of the name as the margin holds. It is measured, since a Chinese letter is twice as wide as most. @param {Line} line @param {number} font @param {number} room */
function fittedLabel({ labelOf, isMine }, font, room) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  ruler.font = `${isMine ? 700 : 400} ${font}px ${getComputedStyle(document.body).fontFamily}`;
  let longest = LONGEST_NAME;
  while (longest > SHORTEST_NAME && ruler.measureText(labelOf(longest)).width > room) longest--;
  return { text: labelOf(longest), width: ruler.measureText(labelOf(longest)).width };
}

/** Move labels, top first, as little as keeps them apart and in the picture. @param {number[]} heights @param {number} font */
function spread(heights, font) {
  const down = [...heights];
  for (let place = 1; place < down.length; place++) down[place] = Math.max(down[place], down[place - 1] + font);
  return down.map((height, place) => Math.min(height, PLOT.bottom - (down.length - 1 - place) * font));
}

/** It needs two points or more, and the line that ends highest first. `line_chart.css` styles it. @param {Chart} chart */
export function makeLineChart({ rounds, lines, start, worded, description, isLarge }) {
  const { width, left, namesWidth, font } = isLarge ? SIZES.large : SIZES.usual;
  const labels = lines.map((line) => fittedLabel(line, font, namesWidth));
  const right = width - LABEL_MARGINS - Math.ceil(Math.max(...labels.map((label) => label.width)));
  const amounts = lines.flatMap((line) => line.amounts);
  const [low, high] = [Math.min(start, ...amounts), Math.max(start, ...amounts)];
  const [first, last] = [rounds[0], rounds[rounds.length - 1]];
  const across = (/** @type {number} */ round) => left + ((right - left) * (round - first)) / (last - first);
  const down = (/** @type {number} */ amount) =>
    PLOT.top + (PLOT.bottom - PLOT.top) * (high === low ? 0.5 : (high - amount) / (high - low));
  const finals = lines.map((line) => line.amounts[line.amounts.length - 1]);
  const labelled = spread(finals.map(down), font);

  // Whole dollars, which fit the margin.
  const levels = [
    start,
    ...[low, high].map(wholeDollars).filter((amount) => Math.abs(down(amount) - down(start)) >= font),
  ];
  const scale = levels.flatMap((amount) => {
    const [y, kind] = [down(amount), amount === start ? "level even" : "level"];
    return [
      makeShape("line", { class: kind, x1: left, x2: right, y1: y, y2: y }),
      makeShape("text", { x: left - 4, y, "text-anchor": "end" }, worded(amount)),
    ];
  });
  const period =
    last > first + 1 ? say("line_chart.rounds", { first: first + 1, last }) : say("history.round", { round: last });
  const span = makeShape("text", { x: (left + right) / 2, y: HEIGHT - 9, "text-anchor": "middle" }, period);
  const drawn = lines.map((line, place) => {
    const points = line.amounts.map((amount, point) => `${across(rounds[point])},${down(amount)}`).join(" ");
    const [x, y] = [right, labelled[place]];
    return makeShape(
      "g",
      { color: COLOURS[place % COLOURS.length], class: line.isMine ? "own-line" : "" },
      makeShape("polyline", { points }),
      makeShape("line", { class: "leader", x1: x, y1: down(finals[place]), x2: x + 10, y2: y }),
      makeShape("text", { x: x + 12, y, translate: "no" }, labels[place].text),
    );
  });
  const picture = { class: "line-chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": description };
  return makeShape("svg", picture, ...scale, span, ...drawn);
}
