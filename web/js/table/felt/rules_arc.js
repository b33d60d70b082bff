// The main rules, printed in arcs around the dealer.

import { setAttribute, setText } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";
import { rulesInWords } from "./rule_wording.js";

/** @import {TableView} from "../../shared/protocol.js" */

// All in the picture's own units, around a centre at 0,0.
const HALF_ANGLE = Math.PI / 6;
const LINES = [
  { radius: 770, largest: 48, room: 600 },
  { radius: 812, largest: 30, room: 700 },
  { radius: 863, largest: 27, room: 830 },
];
const BAND = { inner: 830, outer: 878 };

/** @param {string} tag @param {Record<string, string>} attributes */
function makeShape(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  return shape;
}

/** @param {number} radius @param {1 | -1} side */
const endOf = (radius, side) => `${side * radius * Math.sin(HALF_ANGLE)} ${radius * Math.cos(HALF_ANGLE)}`;
/** @param {number} radius */
const arcOf = (radius) => `M${endOf(radius, -1)}A${radius} ${radius} 0 0 0 ${endOf(radius, 1)}`;

/** In ems, and on the generous side: a picture that is not on show cannot be measured. @param {string} text */
const widthOf = (text) =>
  [...text].reduce((width, letter) => width + (/\p{Script=Han}/u.test(letter) ? 1.15 : 0.74), 0);

/** @param {TableView} state */
function printedLines(state) {
  const words = rulesInWords(state);
  const linesFor = (/** @type {string[]} */ ...keys) =>
    keys.flatMap((key) => words.filter((_, place) => state.rule_lines[place].key === key));
  return [words[0], words[1], linesFor("insurance", "bets").join(" · ")];
}

/** @param {HTMLElement} parent @returns {(state: TableView) => void} what draws them */
export function setUpRulesArc(parent) {
  const picture = makeShape("svg", {
    id: "rules-arc",
    viewBox: "-460 676 920 206",
    role: "list",
    "aria-label": say("page.felt.rules"),
  });
  const { inner, outer } = BAND;
  picture.append(
    makeShape("path", {
      class: "band",
      d: `${arcOf(outer)}A24 24 0 0 0 ${endOf(inner, 1)}A${inner} ${inner} 0 0 1 ${endOf(inner, -1)}A24 24 0 0 0 ${endOf(outer, -1)}`,
    }),
  );
  const texts = LINES.map(({ radius }, place) => {
    const line = makeShape("text", { role: "listitem" });
    picture.append(makeShape("path", { id: `rule-path-${place}`, d: arcOf(radius) }), line);
    return line.appendChild(makeShape("textPath", { href: `#rule-path-${place}`, startOffset: "50%" }));
  });
  parent.append(picture);
  return (state) => {
    printedLines(state).forEach((words, place) => {
      setText(texts[place], words);
      setAttribute(
        texts[place],
        "font-size",
        Math.min(LINES[place].largest, LINES[place].room / widthOf(words)).toFixed(1),
      );
    });
  };
}
