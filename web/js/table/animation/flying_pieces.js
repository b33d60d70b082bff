// Things that fly. Each ends where the page has already put it, so nothing depends on an animation finishing.

import { byId, make, within } from "../../shared/dom.js";
import { topChip } from "../felt/chips.js";
import { stakeOnFelt } from "../felt/felt.js";
import { CARD_MS, FLIP_MS } from "./playback.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */
/** @import {Playback} from "./playback.js" */

const EASE_OUT = "cubic-bezier(0.25, 0.5, 0.4, 1)";
const FLIGHT = "flight";
// A flight starts with the frame after its card is dealt.
const FRAME_MS = 16;

/** The last part of a drawing: set off what it has added. @param {Session} session @param {TableView} state */
export function flyNewPieces({ onScreen, playback }, state) {
  const [before, nets] = [onScreen.nets, state.seats.map((_, number) => stakeOnFelt(state, number).net)];
  onScreen.nets = nets;
  const dealers = within(byId("dealer-hand"), ".fan");
  for (const { type } of playback.toFly) {
    if (type === "reveal") turnOver(dealers.children[1]);
    if (type === "dealer_card") flyFromShoe(dealers.lastElementChild);
  }
  nets.forEach((net, number) => {
    const seat = byId("seats").children[number];
    flyNewCards(playback, number, within(seat, ".hands"));
    if (net && !before[number] && playback.animated) slideChips(within(seat, ".stake"), net);
  });
  playback.toFly = [];
}

/** @param {Playback} playback @param {number} seat @param {Element} hands where that seat's are drawn */
export function flyNewCards({ toFly }, seat, hands) {
  for (const card of toFly) {
    if (card.type === "card" && card.seat === seat)
      flyFromShoe(hands.children[card.hand]?.querySelector(".fan > :last-child"));
  }
}

/** A slow screen may be behind the playback's clock, and must not tell a total while its card still flies. */
export function endFlights() {
  for (const animation of document.getAnimations()) if (animation.id === FLIGHT) animation.finish();
}

/** @param {Element} card */
function turnOver(card) {
  card.animate(
    { transform: ["perspective(600px) rotateY(90deg) scale(1.15)", "none"] },
    { id: FLIGHT, duration: FLIP_MS - FRAME_MS, easing: "ease-out" },
  );
}

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}

/** @param {Element | null | undefined} card */
function flyFromShoe(card) {
  if (!card) return;
  const [from, to] = [centreOf(byId("shoe-card")), centreOf(card)];
  if (!to.width) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width}) rotate(-25deg)`;
  card.animate({ transform: [start, "none"] }, { id: FLIGHT, duration: CARD_MS - FRAME_MS, easing: EASE_OUT });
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
