// Even money. The server books it as insurance on a blackjack, and the player knows it as a sure win of one bet.

/** @import {HandView, Outcome, Rules} from "../protocol.js" */

/** @typedef {Omit<HandView, "outcome"> & {outcome: Outcome | "even_money" | null}} ToldHand */
/** @typedef {{rules: Pick<Rules, "blackjack_pays">}} Game a table, or a round that it played */

/** Whether insurance would be even money. @param {Game} game @param {{hands: HandView[]}} stake */
export const isEvenMoney = ({ rules }, { hands }) => Boolean(hands[0]?.blackjack) && rules.blackjack_pays === "3:2";

/** @param {Game} game @param {{hands: HandView[], insurance: number}} stake */
export const tookEvenMoney = (game, stake) =>
  stake.insurance > 0 && isEvenMoney(game, stake) && stake.hands[0].outcome !== "void";

/** A seat's hands, with even money as the outcome where it was taken. @param {Game} game @param {{hands: HandView[], insurance: number}} stake @returns {ToldHand[]} */
export function handsAsTold(game, stake) {
  const [hand] = stake.hands;
  return tookEvenMoney(game, stake) && hand.outcome ? [{ ...hand, outcome: "even_money", net: hand.bet }] : stake.hands;
}
