// Drawing a betting circle: the bet as a stack of chips and, beside it, what the dealer has paid.

import { stackOf } from "../../../shared/cards/chips.js";
import { drawList, make, setAttribute } from "../../../shared/dom/dom.js";

/** The amount is written beside it, so a screen reader skips it. */
export const makeCircle = () =>
  make("div", { className: "circle", "aria-hidden": "true" }, make("span", "pile"), make("span", "pile paid"));

/** @param {HTMLElement} circle @param {number} staked @param {number | null} net once the bet is settled */
export function drawCircle(circle, staked, net) {
  const amounts = [staked + Math.min(0, net ?? 0), Math.max(0, net ?? 0)];
  const makePiece = () => make("i");
  circle.querySelectorAll("span").forEach((pile, place) => {
    drawList(pile, stackOf(amounts[place]), makePiece, (chip, value) =>
      setAttribute(chip, "data-dollars", String(value)),
    );
  });
}
