// The main rules, printed in arcs around the dealer.

import { makeShape, setAttribute, setText } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";

/** @import {RuleLine} from "../../shared/protocol.js" */

// All in the picture's own units, around a centre at 0,0.
const HALF_ANGLE = Math.PI / 6;
const LINES = [
  { radius: 770, largest: 48, room: 600 },
  { radius: 812, largest: 30, room: 700 },
  { radius: 863, largest: 27, room: 830 },
];
const BAND = { inner: 830, outer: 878 };

/** @param {number} radius @param {1 | -1} side */
const endOf = (radius, side) => `${side * radius * Math.sin(HALF_ANGLE)} ${radius * Math.cos(HALF_ANGLE)}`;
/** @param {number} radius */
const arcOf = (radius) => `M${endOf(radius, -1)}A${radius} ${radius} 0 0 0 ${endOf(radius, 1)}`;

/** In ems, and on the generous side: a picture that is not on show cannot be measured. @param {string} text */
const widthOf = (text) =>
  [...text].reduce((width, letter) => width + (/\p{Script=Han}/u.test(letter) ? 1.15 : 0.74), 0);

/** @param {string[]} words for each of the rules @param {RuleLine[]} rules */
function printedLines(words, rules) {
  const linesFor = (/** @type {string} */ key) => words.filter((_, place) => rules[place].key === key);
  return [words[0], words[1], ["insurance", "bets"].flatMap(linesFor).join(" · ")];
}

/** @param {HTMLElement} parent @returns {(words: string[], rules: RuleLine[]) => void} what draws them */
export function setUpRulesArc(parent) {
  const { inner, outer } = BAND;
  const d = `${arcOf(outer)}A24 24 0 0 0 ${endOf(inner, 1)}A${inner} ${inner} 0 0 1 ${endOf(inner, -1)}A24 24 0 0 0 ${endOf(outer, -1)}`;
  const frame = { id: "rules-arc", viewBox: "-460 676 920 206", role: "list", "aria-label": say("page.felt.rules") };
  const picture = makeShape("svg", frame, makeShape("path", { class: "band", d }));
  const texts = LINES.map(({ radius }, place) => {
    const line = makeShape("text", { role: "listitem" });
    picture.append(makeShape("path", { id: `rule-path-${place}`, d: arcOf(radius) }), line);
    return line.appendChild(makeShape("textPath", { href: `#rule-path-${place}`, startOffset: "50%" }));
  });
  parent.append(picture);
  return (words, rules) => {
    printedLines(words, rules).forEach((line, place) => {
      const { largest, room } = LINES[place];
      setText(texts[place], line);
      setAttribute(texts[place], "font-size", Math.min(largest, room / widthOf(line)).toFixed(1));
    });
  };
}
