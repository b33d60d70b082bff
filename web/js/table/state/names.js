// Telling apart two people of one name, by a number that comes from their ids and so is the same on every screen.

import { make, setText, within } from "../../shared/dom.js";

/** @typedef {{player: string, name: string}} Named */

/** Each player's latest name, as this page has seen them. @type {Map<string, string>} */
const seen = new Map();

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase();

/** @param {string} player @param {number} digits */
const numberOf = (player, digits) => String(parseInt(player.slice(0, 12), 16)).slice(-digits);

/** @param {string} player */
export const isBot = (player) => player.startsWith("bot");

/** @param {(Named | null)[]} people */
export function noteNames(people) {
  for (const person of people) if (person && !isBot(person.player)) seen.set(person.player, folded(person.name));
}

/** `(bot)` for a bot, `#27` if another person has this name too, and otherwise nothing. @param {Named} person */
export function tagOf({ player, name }) {
  if (isBot(player)) return "(bot)";
  const namesakes = [...seen].filter(([other, theirs]) => other !== player && theirs === folded(name));
  if (!namesakes.length) return "";
  let digits = 2;
  while (digits < 12 && namesakes.some(([other]) => numberOf(other, digits) === numberOf(player, digits))) digits += 1;
  return `#${numberOf(player, digits)}`;
}

/** For a sentence. Isolated, so that a right-to-left name does not turn it around. @param {Named} person */
export const labelOf = (person) => `\u2068${person.name}\u2069 ${tagOf(person)}`.trim();

export const makeName = () => make("span", "person", make("bdi", "name"), make("span", "tag"));

/** @param {HTMLElement} parent holds a `makeName` @param {Named | null} person */
export function drawName(parent, person) {
  setText(within(parent, ".name"), person?.name ?? "");
  setText(within(parent, ".tag"), person ? tagOf(person) : "");
}
