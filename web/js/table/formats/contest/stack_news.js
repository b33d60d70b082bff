// Why stacks have changed, other than by the cards. It goes by the places' totals, since a phone that slept has missed the events.

import { namesInWords } from "../../../results/result_words.js";
import { say } from "../../../shared/wording/words.js";

/** @import {Names} from "../../../shared/people/names.js" */
/** @import {PlaceView} from "../../../shared/protocol.js" */

/** @typedef {{row: PlaceView, isLate: boolean, forfeited: number, toppedUp: number}} StackChange */

/** @param {PlaceView[]} before @param {PlaceView[]} places @returns {StackChange[]} */
export function stackChanges(before, places) {
  const earlier = new Map(before.map((row) => [row.player, row]));
  return places.flatMap((row) => {
    const was = earlier.get(row.player);
    // Someone who was banned for a while comes back with their bets.
    const isLate = !was && !row.bets;
    const [forfeited, toppedUp] = was ? [row.forfeited - was.forfeited, row.topped_up - was.topped_up] : [0, 0];
    return isLate || forfeited || toppedUp ? [{ row, isLate, forfeited, toppedUp }] : [];
  });
}

/** For the player whose stack it is. @param {StackChange} change */
export function ownChangeWords({ row, isLate, forfeited, toppedUp }) {
  if (isLate) return say("contest.start_late", { chips: row.chips });
  const forfeit = forfeited && say("contest.forfeit", { amount: forfeited });
  return [forfeit, toppedUp && say("contest.top_up", { amount: toppedUp })].filter(Boolean).join(" ");
}

/** For the room: a few words for each kind of change. @param {StackChange[]} changes @param {Names} names */
export function roomChangeWords(changes, names) {
  const kinds = /** @type {const} */ ([
    ["top_up", changes.filter(({ toppedUp }) => toppedUp)],
    ["late", changes.filter(({ isLate }) => isLate)],
    ["forfeit", changes.filter(({ forfeited }) => forfeited)],
  ]);
  return kinds.flatMap(([kind, those]) => {
    const rows = those.map(({ row }) => row);
    return rows.length ? say(`contest.room.${kind}`, { names: namesInWords(rows, names), amount: rows[0].chips }) : [];
  });
}
