// Which wins get a moment of their own.

/** @import {Rules, SeatView} from "../../shared/protocol.js" */

/** @typedef {"blackjack" | "big_win"} Moment */

// In smallest bets. Where the limits are close, half the largest is any win, and where they are far apart nobody bets it.
const BIG_WIN_FROM = { least: 3, most: 50 };

/** Half the table's largest bet. @param {Pick<Rules, "min_bet" | "max_bet">} limits */
export const bigWin = ({ min_bet, max_bet }) =>
  Math.min(BIG_WIN_FROM.most * min_bet, Math.max(BIG_WIN_FROM.least * min_bet, max_bet / 2));

/** @param {SeatView | null} seat once it is settled @param {Rules} rules @returns {Moment | null} */
export function momentOf(seat, rules) {
  if (!seat?.net || seat.net < 0) return null;
  if (seat.hands[0].outcome === "blackjack") return "blackjack";
  return seat.net >= bigWin(rules) ? "big_win" : null;
}
