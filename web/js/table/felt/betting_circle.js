// Drawing a betting circle: the bet as a stack of chips and, beside it, what the dealer has paid.

import { drawList, make, setAttribute } from "../../shared/dom.js";
import { stackOf } from "./chips.js";

/** The amount is written beside it, so a screen reader skips it. */
export function makeCircle() {
  const circle = make("div", "circle", make("span", "pile"), make("span", "pile paid"));
  circle.setAttribute("aria-hidden", "true");
  return circle;
}

/** @param {HTMLElement} circle @param {number} staked @param {number | null} net once the bet is settled */
export function drawCircle(circle, staked, net) {
  const amounts = [staked + Math.min(0, net ?? 0), Math.max(0, net ?? 0)];
  circle.querySelectorAll("span").forEach((pile, place) => {
    drawList(
      pile,
      stackOf(amounts[place]),
      () => make("i"),
      (chip, value) => setAttribute(chip, "data-dollars", String(value)),
    );
  });
}
