// Things that fly. Each ends where the page has already put it, so nothing depends on an animation finishing.

import { makeChip, topChip } from "../../shared/cards/chips.js";
import { byId, within } from "../../shared/dom/dom.js";
import { CARD_MS, FLIP_MS } from "../animation/playback.js";

/** @import {Playback} from "../animation/playback.js" */
/** @import {Session} from "../state/session.js" */

const EASE_OUT = "cubic-bezier(0.25, 0.5, 0.4, 1)";
const FLIGHT = "flight";
// A flight starts with the frame after its card is dealt.
const FRAME_MS = 16;

/** @param {Session} session */
export function setUpFlights(session) {
  const { playback } = session;
  // The layout has set the players' cards off by then.
  session.on("drawn", () => {
    const dealers = within(byId("dealer-hand"), ".fan");
    for (const { type } of playback.toFly.splice(0)) {
      if (type === "reveal") turnOver(dealers.children[1]);
      if (type === "dealer_card") flyFromShoe(dealers.lastElementChild);
    }
  });
  // A slow screen may be behind the playback's clock, and must not tell a total while its card still flies.
  session.on("landed", () => {
    for (const animation of document.getAnimations()) if (animation.id === FLIGHT) animation.finish();
  });
  // A dialog asks the server for standings, history or a bankroll, which do not wait for the cards.
  const opened = new MutationObserver(() => document.querySelector("dialog[open]") && playback.catchUp());
  opened.observe(document.body, { subtree: true, attributeFilter: ["open"] });
}

/** @param {Playback} playback @param {number} seat @param {Element} hands where that seat's are drawn */
export function flyNewCards({ toFly }, seat, hands) {
  for (const card of toFly) {
    if (card.type === "card" && card.seat === seat)
      flyFromShoe(hands.children[card.hand]?.querySelector(".fan > :last-child"));
  }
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
    const chip = document.body.appendChild(makeChip(topChip(Math.abs(net))));
    chip.classList.add("sliding");
    const frames = { transform: net > 0 ? ends : [ends[1], ends[0]], opacity: [0, 1, 1, 1, 0] };
    chip.animate(frames, { duration: 650, delay: count * 70, easing: "ease-in-out" }).onfinish = () => chip.remove();
  }
}
