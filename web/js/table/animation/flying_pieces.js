// Things that fly. Each ends where the page has already put it, so nothing depends on an animation finishing.

import { byId, make, within } from "../../shared/dom.js";
import { topChip } from "../felt/chips.js";
import { dealerOnFelt, stakeOnFelt } from "../felt/felt.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** What lies on the felt. @typedef {{dealer: (string | null)[], seats: {hands: string[][], net: number | null}[]}} Pieces */

const EASE_OUT = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/** @param {TableView} state @returns {Pieces} */
function piecesIn(state) {
  const seats = state.seats.map((_, number) => stakeOnFelt(state, number));
  return { dealer: dealerOnFelt(state).cards, seats: seats.map(({ hands, net }) => ({ hands: hands.map((hand) => hand.cards), net })) };
}

/** After a drawing, set off what it has added. @param {Session} session @param {TableView} state */
export function flyNewPieces({ onScreen, playback }, state) {
  const [before, after] = [onScreen.pieces, piecesIn(state)];
  onScreen.pieces = after;
  if (!playback.animated) return;
  flyNewCards(byId("dealer-hand"), before.dealer, after.dealer);
  after.seats.forEach(({ hands, net }, number) => {
    const [seat, earlier] = [byId("seats").children[number], before.seats[number]];
    hands.forEach((cards, place) => flyNewCards(within(seat, ".hands").children[place], earlier?.hands[place] ?? [], cards));
    if (net && !earlier?.net) slideChips(within(seat, ".stake"), net);
  });
}

/** @param {Element} hand @param {(string | null)[]} before @param {(string | null)[]} after */
export function flyNewCards(hand, before, after) {
  after.forEach((card, place) => {
    if (card === before[place]) return;
    const node = within(hand, ".fan").children[place];
    if (before[place] !== null) flyFromShoe(node);
    else node.animate({ transform: ["perspective(600px) rotateY(90deg) scale(1.15)", "none"] }, { duration: 320, easing: "ease-out" });
  });
}

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}

/** @param {Element} card */
function flyFromShoe(card) {
  const [from, to] = [centreOf(byId("shoe-card")), centreOf(card)];
  if (!to.width) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width}) rotate(-25deg)`;
  card.animate({ transform: [start, "none"] }, { duration: 300, easing: EASE_OUT });
}

/** @param {HTMLElement} stake @param {number} net */
export function slideChips(stake, net) {
  const ends = [centreOf(byId("dealer-hand")), centreOf(stake)].map(({ x, y }) => `translate(${x}px, ${y}px)`);
  for (let count = 0; count < 3; count++) {
    const chip = document.body.appendChild(make("span", "chip sliding"));
    chip.dataset.dollars = String(topChip(Math.abs(net)));
    const frames = { transform: net > 0 ? ends : [ends[1], ends[0]], opacity: [0, 1, 1, 1, 0] };
    chip.animate(frames, { duration: 650, delay: count * 70, easing: "ease-in-out" }).onfinish = () => chip.remove();
  }
}
