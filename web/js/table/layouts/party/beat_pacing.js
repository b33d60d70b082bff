// The pace of a party's events: a shared card is one card, and the reveal has its moment before the dealer plays.

/** @import {Step} from "../../animation/playback.js" */

// For the names to part, before the card that they asked for.
const SUSPENSE_MS = 650;
const LONGEST_REVEAL_MS = 1500;

/** A card goes to the seats of its box in their order, so a seat that is no higher, or of another box, has the next card. @param {Step} step @param {Step | undefined} next */
const goesOnTo = ({ event, after: { seats } }, next) =>
  event?.type === "card" &&
  next?.event?.type === "card" &&
  next.event.seat > event.seat &&
  seats[event.seat]?.box === seats[next.event.seat]?.box;

/** @param {Step[]} steps of one diff @param {boolean} isTv which has no thinking time to lose @returns {Step[]} */
export function paceBeats(steps, isTv) {
  const paced = steps.map((step, place) =>
    goesOnTo(step, steps[place + 1]) ? { ...step, pause: 0, isRepeat: true } : { ...step },
  );
  const beat = steps.findIndex(({ event }) => event?.type === "beat");
  if (beat < 0) return paced;

  /** @param {string[]} types */
  const stepBefore = (...types) =>
    paced[steps.findIndex(({ event }, place) => place > beat && types.includes(event?.type ?? "")) - 1];
  const [lastMove, lastOfPlay] = [stepBefore("card"), stepBefore("reveal", "dealer_card")];
  // Out of the time that the result has, and never more than half of it.
  const reveal = Math.min(LONGEST_REVEAL_MS, steps[beat].after.timers.result * 500);
  const suspense = isTv && lastMove ? Math.min(SUSPENSE_MS, reveal) : 0;
  if (lastMove) lastMove.pause += suspense;
  // Every screen turns the dealer's card at the same moment.
  if (lastOfPlay) lastOfPlay.pause += reveal - suspense;
  return paced;
}
