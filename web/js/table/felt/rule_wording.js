// The table's rules in words, as they work out for those who are seated.

import { hitName, sideBetName } from "../../shared/wording/side_bet_words.js";
import { percent, say, sayIfKnown } from "../../shared/wording/words.js";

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
  return {
    key: `shuffle${isEachRound ? "_each_round" : ""}${isForCompany ? "_for_company" : ""}`,
    params: { ...params, count: params.decks },
  };
}

/** @param {RuleLine} line */
function ruleInWords({ key, params }) {
  if (key.startsWith("side_")) {
    const { edge_per_100k, ...hits } = params;
    const pays = Object.entries(hits).map(([hit, odds]) => `${hitName(hit)} ${odds}:1`);
    return say("rule.side_bet", {
      bet: sideBetName(key.slice("side_".length)),
      pays: pays.join(", "),
      edge: percent(Number(edge_per_100k) / 100_000, 3),
    });
  }
  if (key === "split_aces")
    return sayIfKnown(`rule.split_aces${params.hit ? "_hit" : ""}${params.again ? "_again" : ""}`);
  return sayIfKnown(`rule.${key}`, { ...params, on: sayIfKnown(`rule.on_${params.on}`) ?? "" });
}

/** A line for each rule, the most telling three first. @param {TableView} state */
export function rulesInWords(state) {
  const lines = state.rule_lines.map((line) => (line.key === "shuffle" ? shuffleLine(state) : line));
  return lines.map((line) => ruleInWords(line) ?? line.key);
}
