// The hands that a party may pick from. The server numbers them as boxes, and players know them by a letter.

import { say } from "../../shared/wording/words.js";

/** @import {Rules} from "../../shared/protocol.js" */

/** Their numbers, or none where there is nothing to pick. @param {Pick<Rules, "boxes">} rules */
export const boxesOf = ({ boxes }) => (boxes > 1 ? Array.from({ length: boxes }, (_, box) => box) : []);

/** @param {number} box */
export const boxLetter = (box) => "ABC"[box];

/** @param {number} box */
export const boxName = (box) => say("box.name", { letter: boxLetter(box) });

export const FEWEST_DECKS_FOR_BOXES = 4;
// A room needs longer than a table to read who won.
export const PARTY_RESULT_SECONDS = 6;

/** What a table's rules need for the three hands that a new party has. @param {number} decks the table's */
export const usualBoxes = (decks) => ({ boxes: 3, decks: decks >= FEWEST_DECKS_FOR_BOXES ? decks : 6 });
