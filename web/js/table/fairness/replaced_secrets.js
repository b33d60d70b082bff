// After its Redis has restarted or gone back, a server draws a new secret for the shoe that it has yet to deal.

import { newEntry } from "./shoe_log.js";

/** @import {ShoeEntry} from "./shoe_log.js" */

/**
 * `inUse` once this browser has seen it so. `redrawn` if a secret was replaced after its list was fixed, when the server may have known the order.
 * `wentBack` if the table returned to a round before one that was seen of it.
 * @typedef {ShoeEntry & {inUse?: boolean, redrawn?: boolean, wentBack?: boolean}} ShoeNotes
 */

/** The notes, begun again if another commitment has come to a shoe that was not seen dealt. @param {ShoeNotes} notes @param {string} commitment @returns {ShoeNotes} */
export function allowingForNewSecret(notes, commitment) {
  // After a restore, new shoes take the numbers of shoes that have been checked.
  const isNewShoe = notes.verdict && !notes.verdict.fault && commitment !== notes.commitment;
  if (isNewShoe) return newEntry(notes.round, commitment);
  if (commitment === notes.commitment || notes.inUse || notes.verdict || Object.keys(notes.rounds).length) return notes;
  const listed = notes.pledges ?? [];
  // What may have been revealed is no longer a secret. A pledge still on its way may yet land on the new list.
  const own = Object.fromEntries(Object.entries(notes.own).filter(([pledge]) => !listed.includes(pledge)));
  return { ...notes, commitment, pledges: null, revealed: [], own, redrawn: notes.redrawn || listed.length > 0 };
}
