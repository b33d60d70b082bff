// Cards, totals and outcomes in words.

/** @import {HandView} from "../../shared/protocol.js" */

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @type {Record<string, string>} */
const OUTCOMES = {
  void: "Void",
  surrender: "Surrendered",
  bust: "Bust",
  blackjack: "Blackjack",
  dealer_blackjack: "Dealer blackjack",
  push: "Push",
  twenty_one: "Twenty-one",
  dealer_bust: "Dealer bust",
  win: "Win",
  lose: "Lose",
};

/** @param {string | null} card */
export const cardName = (card) => (card ? `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}` : "face-down card");

/** The rank as printed on a card. @param {string} card */
export const printedRank = (card) => card[0].replace("T", "10");

/** @param {HandView} hand */
export function totalWords(hand) {
  return hand.soft && hand.total < 21 && !hand.outcome ? `soft ${hand.total}` : String(hand.total);
}

/** The outcome or, before there is one, what is already plain to see. @param {HandView} hand */
export function outcomeWords(hand) {
  if (hand.outcome) return OUTCOMES[hand.outcome] ?? hand.outcome;
  if (hand.surrendered) return OUTCOMES.surrender;
  if (hand.blackjack) return OUTCOMES.blackjack;
  return hand.total > 21 ? OUTCOMES.bust : "";
}
