// The audience's votes in words.

import { cardName, totalWords } from "../../shared/cards/card_wording.js";
import { isEvenMoney } from "../../shared/cards/even_money.js";
import { dollars, percent, say } from "../../shared/wording/words.js";
import { boxLetter, boxName } from "../derived/boxes.js";

/** @import {Move, SeatView, TableView, Votes} from "../../shared/protocol.js" */

/** @typedef {{label: string, share: number, isTaken: boolean}} Bar */

/** @param {Votes} votes */
const totalOf = ({ counts }) => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** What a voter is asked. @param {TableView} state @param {SeatView} seat */
export function openingWords(state, seat, { isSpoken = false } = {}) {
  const { turn, hands } = seat;
  if (!turn) return say("audience.vote_on_bet", { low: state.rules.min_bet, high: state.rules.max_bet });
  if (state.phase === "insurance")
    return `${say("audience.vote_now")} · ${say(isEvenMoney(state, seat) ? "status.even_money" : "status.insurance")}`;
  if (isSpoken) {
    const moves = turn.moves.map((move) => say(`spoken.move_${move}`)).join(", ");
    const [total, card] = [totalWords(hands[turn.hand]), cardName(state.dealer.cards[0])];
    return say("audience.spoken_vote", { total, card, moves });
  }
  if (hands.length === 1) return say("audience.vote_now");
  return say("audience.vote_on_hand", { number: turn.hand + 1, hands: hands.length });
}

/** What the audience did, and by how many votes. @param {Votes} votes @param {number | undefined} box the one that it plays */
export function decisionWords(votes, box) {
  const [{ move, amount }, count] = [votes, totalOf(votes)];
  if (!move && !amount) return say("audience.no_bet");
  const bet = say("audience.bet", { amount: amount ?? 0 });
  const choice = move ? say(`move.${move}`) : [bet, box !== undefined && boxName(box)].filter(Boolean).join(" · ");
  return count ? say("audience.decided", { choice, count }) : say("audience.by_the_book", { choice });
}

/** The commonest choices, with the one taken: moves by their votes, and amounts by their size. @param {Votes} votes @param {number} most @returns {Bar[]} */
export function barsOf(votes, most) {
  const [taken, total] = [String(votes.move ?? votes.amount), totalOf(votes)];
  const kept = Object.entries(votes.counts)
    .sort(([one, ones], [other, others]) => Number(other === taken) - Number(one === taken) || others - ones)
    .slice(0, most);
  if (!votes.move) kept.sort(([one], [other]) => Number(one) - Number(other));
  return kept.map(([choice, count]) => ({
    label: votes.move ? say(`move.${/** @type {Move} */ (choice)}`) : dollars(Number(choice)),
    share: count / total,
    isTaken: choice === taken,
  }));
}

/** How the pick of a party's hands fell. Empty where there was none. @param {Votes} votes */
export function picksWords({ boxes }) {
  const total = boxes.reduce((sum, count) => sum + count, 0);
  return total ? boxes.map((count, box) => `${boxLetter(box)} ${shareWords(count / total)}`).join(" · ") : "";
}

/** Never 0% or 100% while somebody voted otherwise. @param {number} share */
export const shareWords = (share) => percent(share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share);
