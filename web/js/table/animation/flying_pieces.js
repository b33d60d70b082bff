// Things that fly. Each ends where the page has already put it, so nothing depends on an animation finishing.

import { byId, make } from "../../shared/dom.js";
import { topChip } from "../felt/chips.js";

const EASE_OUT = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/** @type {{dealt: HTMLElement[], turned: HTMLElement[], paid: {stake: HTMLElement, net: number}[]}} */
export const toMove = { dealt: [], turned: [], paid: [] };

/** After a drawing, set off what it has added. @param {boolean} moving */
export function setInMotion(moving) {
  const [dealt, turned, paid] = [toMove.dealt.splice(0), toMove.turned.splice(0), toMove.paid.splice(0)];
  if (!moving) return;
  for (const card of dealt) if (card.closest("#felt")) flyFromShoe(card);
  for (const card of turned) card.animate({ transform: ["perspective(600px) rotateY(90deg) scale(1.15)", "none"] }, { duration: 320, easing: "ease-out" });
  for (const { stake, net } of paid) slideChips(stake, net);
}

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}

/** @param {HTMLElement} card */
function flyFromShoe(card) {
  const [from, to] = [centreOf(byId("shoe-card")), centreOf(card)];
  if (!to.width) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width}) rotate(-25deg)`;
  card.animate({ transform: [start, "none"] }, { duration: 300, easing: EASE_OUT });
}

/** @param {HTMLElement} stake @param {number} net */
function slideChips(stake, net) {
  const ends = [centreOf(byId("dealer-hand")), centreOf(stake)].map(({ x, y }) => `${x}px ${y}px`);
  for (let count = 0; count < 3; count++) {
    const chip = document.body.appendChild(make("span", "chip sliding"));
    chip.dataset.dollars = String(topChip(Math.abs(net)));
    const frames = { translate: net > 0 ? ends : [ends[1], ends[0]], opacity: [0, 1, 1, 1, 0] };
    chip.animate(frames, { duration: 650, delay: count * 70, easing: "ease-in-out" }).onfinish = () => chip.remove();
  }
}
