// A name for a line of news, where room is tight.

/** @import {Named, Names} from "../state/names.js" */

const LONGEST_NAME = 14;

/** Isolated, so that a right-to-left name does not turn the line around. @param {Names} names @param {Named} person */
export function shortLabel(names, person) {
  const letters = [...names.nameOf(person)];
  const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 2).join("").trim()}…` : letters.join("");
  return `\u2068${name}\u2069 ${names.tagOf(person)}`.trim();
}
