// The table's rules in words, as they work out for those who are seated.

import { RULES } from "../../languages/en.js";
import { worded } from "../../shared/refusals.js";

/** @import {RuleLine, TableView} from "../../shared/protocol.js" */

const MOST_HANDS_AT_A_PARTY = 4;

/** A deal needs so many cards for each hand, the dealer's too, and takes at least two for each. @param {TableView} state */
export function shuffling({ rule_lines, seats }) {
  const { decks, below, per_hand } = rule_lines.find(({ key }) => key === "shuffle")?.params ?? {};
  const players = Math.max(1, seats.filter(Boolean).length);
  const isParty = rule_lines.some(({ key }) => key === "party");
  const hands = isParty ? Math.min(players, MOST_HANDS_AT_A_PARTY) : players;
  const forCompany = Number(per_hand) * (hands + 1);
  const least = Math.max(Number(below), forCompany);
  const isEachRound = Number(decks) * 52 - 2 * (isParty ? 2 : hands + 1) < least;
  return { decks, below: least, players, hands, isForCompany: forCompany > Number(below), isEachRound };
}

/** @param {TableView} state @returns {RuleLine} */
function shuffleLine(state) {
  const { isEachRound, isForCompany, ...params } = shuffling(state);
  return { key: `shuffle${isEachRound ? "_each_round" : ""}${isForCompany ? "_for_company" : ""}`, params };
}

/** A line for each rule, the most telling three first. @param {TableView} state */
export function rulesInWords(state) {
  const lines = state.rule_lines.map((line) => (line.key === "shuffle" ? shuffleLine(state) : line));
  return lines.map(({ key, params }, place) => worded(RULES, key, params) ?? state.rules_in_words[place]);
}
