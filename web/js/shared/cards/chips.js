// The chips that exist, in dollars.

import { make } from "../dom/dom.js";
import { say } from "../wording/words.js";

const DENOMINATIONS = [1, 5, 10, 25, 100, 500, 1000, 5000];

/** The largest chip in an amount, which gives a bet its colour. @param {number} cents */
export function topChip(cents) {
  return DENOMINATIONS.filter((chip) => chip * 100 <= cents).pop() ?? DENOMINATIONS[0];
}

/** Up to five chips that suit a table's limits. @param {{min_bet: number, max_bet: number}} limits */
export function chipsFor({ min_bet, max_bet }) {
  return DENOMINATIONS.filter((chip) => chip >= topChip(min_bet / 2) && chip * 100 <= max_bet).slice(0, 5);
}

/** @param {number} value of a chip, in dollars */
export const chipLabel = (value) =>
  value < 1000 ? say("bet.chip", { value }) : say("bet.chip_thousands", { thousands: value / 1000 });

/** @param {number} value in dollars @param {string[]} label */
export const makeChip = (value, ...label) =>
  make("span", { className: "chip", "data-dollars": String(value) }, ...label);

const TALLEST_STACK = 12;

/**
 * The chips that stand for an amount, from the bottom up. Counted exactly, $500 would be one chip and look smaller
 * than $15, so a stack instead gains four chips for each eightfold.
 * @param {number} cents
 */
export function stackOf(cents) {
  if (cents <= 0) return [];
  const height = Math.min(TALLEST_STACK, 1 + Math.floor((4 / 3) * Math.log2(Math.max(1, cents / 500))));
  const chips = [];
  for (let left = cents; chips.length < height; left -= chips[chips.length - 1] * 100) {
    chips.push(topChip(Math.min(left, (1.9 * left) / (height - chips.length))));
  }
  return chips.sort((a, b) => b - a);
}
