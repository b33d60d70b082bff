// A contest's rounds and chips, as they are typed.

import { Refusal } from "../wording/refusals.js";
import { readDollars, readNumber } from "./typed_input.js";

/** @typedef {{rounds: number, chips: number}} Terms */

/** @type {Terms} */
export const USUAL_TERMS = { rounds: 15, chips: 500_000 };
const MOST_ROUNDS = 200;
const STAKES = ["min_bet", "max_bet", "min_buy_in", "max_buy_in", "side_bets"];

/** A contest's rules leave alone the stakes that the host chose for cash play. @param {object} rules */
export const butStakes = (rules) =>
  Object.fromEntries(Object.entries(rules).filter(([name]) => !STAKES.includes(name)));

/** Throws a `Refusal` that names the field. The limits of the chips go by the table, and are the server's to check. @param {string} typedRounds @param {string} typedChips @returns {Terms} */
export function readTerms(typedRounds, typedChips) {
  const rounds = readNumber(typedRounds, "rounds");
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MOST_ROUNDS)
    throw new Refusal("bad_contest", "whole_number", { field: "rounds", low: 1, high: MOST_ROUNDS });
  return { rounds, chips: readDollars(typedChips, "contest_chips") };
}
