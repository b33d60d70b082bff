// The names of the side bets, and of what they pay for.

import { sayIfKnown } from "./words.js";

export const SIDE_BETS = ["pairs", "poker"];

/** @param {string} bet */
export const sideBetName = (bet) => sayIfKnown(`side_bet.${bet}`) ?? bet;

/** @param {string} hit */
export const hitName = (hit) => sayIfKnown(`hit.${hit}`) ?? hit;
