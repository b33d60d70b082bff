// Cards, totals and outcomes in words.

import { say, sayIfKnown } from "../wording/words.js";

/** @import {ToldHand} from "./even_money.js" */

/** @type {Record<string, "ace" | "jack" | "queen" | "king">} */
const NAMED_RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, "spades" | "hearts" | "diamonds" | "clubs">} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** The outcomes that are only a reason for another. @type {Record<string, "win" | "lose" | undefined>} */
const RESULTS = { blackjack: "win", twenty_one: "win", dealer_bust: "win", dealer_blackjack: "lose" };

/** @param {string | null} card */
export function cardName(card) {
  if (!card) return say("card.face_down");
  return say(`card.of_${SUITS[card[1]]}`, { rank: rankName(card) });
}

/** @param {string} card */
export const rankName = (card) => (card[0] in NAMED_RANKS ? say(`card.${NAMED_RANKS[card[0]]}`) : printedRank(card));

/** The rank as printed on a card. @param {string} card */
export const printedRank = (card) => card[0].replace("T", "10");

/** @param {ToldHand} hand */
export function totalWords(hand) {
  return hand.soft && hand.total < 21 && !hand.outcome ? say("hand.soft", { total: hand.total }) : String(hand.total);
}

/** The outcome or, before there is one, what is already plain to see. @param {ToldHand} hand */
export function outcomeWords(hand) {
  if (hand.outcome) return sayIfKnown(`outcome.${RESULTS[hand.outcome] ?? hand.outcome}`) ?? hand.outcome;
  if (hand.surrendered) return say("outcome.surrender");
  if (hand.blackjack) return say("outcome.blackjack");
  return hand.total > 21 ? say("outcome.bust") : "";
}

/** Why a hand won or lost, where the totals do not say it all. @param {ToldHand} hand */
export const outcomeReason = ({ outcome }) => (outcome && RESULTS[outcome] ? say(`outcome.${outcome}`) : "");
