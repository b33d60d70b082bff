// Drawing one card. It is 1em wide, and css/shared/card_faces.css picks the face that suits its size.

import { make, setAttribute, setText } from "../dom/dom.js";
import { cardName, printedRank } from "./card_wording.js";

/** In the order of art/card_faces.svg. */
const [RANKS, SUITS] = ["A23456789TJQK", "SHDC"];

/** @param {string | null} card a code such as "TH", or null for one that is face down */
export function makeCard(card) {
  const makeIndex = () => make("b", { translate: false }, make("span"));
  const node = make("span", { className: "card", role: "img" }, makeIndex(), makeIndex());
  drawCard(node, card);
  return node;
}

/** @param {HTMLElement} node from `makeCard` @param {string | null} card */
export function drawCard(node, card) {
  const [rank = "", suit = ""] = card ?? "";
  setAttribute(node, "aria-label", cardName(card));
  setAttribute(node, "data-rank", rank);
  setAttribute(node, "data-suit", suit);
  node.style.setProperty("--rank", String(RANKS.indexOf(rank)));
  node.style.setProperty("--suit", String(SUITS.indexOf(suit)));
  node.classList.toggle("back", !card);
  node.classList.toggle("court", RANKS.indexOf(rank) >= RANKS.indexOf("J"));
  for (const index of node.querySelectorAll("b > span")) setText(index, card ? printedRank(card) : "");
}
