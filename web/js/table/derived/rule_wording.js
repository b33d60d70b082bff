// The table's rules in words, as they work out for those who are seated.

import { hitName, sideBetName } from "../../shared/wording/side_bet_words.js";
import { percent, say, sayIfKnown } from "../../shared/wording/words.js";
import { headcount } from "./headcount.js";

/** @import {RuleLine, TableView} from "../../shared/protocol.js" */

/** What a layout says of the deal. @typedef {{sharesCards: boolean, mostHands: number}} Dealing */

/** A deal needs so many cards for each hand, the dealer's too, and takes at least two for each. @param {TableView} state @param {Dealing} layout */
export function shuffling(state, { sharesCards, mostHands }) {
  const { decks, below, per_hand } = state.rule_lines.find(({ key }) => key === "shuffle")?.params ?? {};
  const players = Math.max(1, headcount(state).seated);
  const hands = Math.min(players, mostHands);
  const forCompany = Number(per_hand) * (hands + 1);
  const least = Math.max(Number(below), forCompany);
  const isEachRound = Number(decks) * 52 - 2 * (sharesCards ? 2 : hands + 1) < least;
  return { decks, below: least, players, hands, isForCompany: forCompany > Number(below), isEachRound };
}

/** @param {TableView} state @param {Dealing} layout @returns {RuleLine} */
function shuffleLine(state, layout) {
  const { isEachRound, isForCompany, ...params } = shuffling(state, layout);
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

/** A line for each rule, the most telling three first. @param {TableView} state @param {Dealing} layout */
export function rulesInWords(state, layout) {
  const lines = state.rule_lines.map((line) => (line.key === "shuffle" ? shuffleLine(state, layout) : line));
  return lines.map((line) => ruleInWords(line) ?? line.key);
}
