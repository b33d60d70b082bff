// What the seats have staked.

import { wholeDollars } from "../../shared/wording/amounts.js";

/** @import {SeatView, TableView} from "../../shared/protocol.js" */

/** @param {Record<string, number>} [side] bets */
export const sumOf = (side = {}) => Object.values(side).reduce((sum, amount) => sum + amount, 0);

/** With those that a new bet would take back. @param {SeatView} seat */
export const chipsToBet = (seat) => wholeDollars(seat.stack + seat.bet + sumOf(seat.side));

/** The bet, with what doubles and splits have added. @param {SeatView} seat */
export const stakedBy = ({ hands, bet }) => (hands.length ? hands.reduce((sum, hand) => sum + hand.bet, 0) : bet);

/** While bets are made. @param {SeatView | null} seat */
export const hasBet = (seat) => Boolean(seat?.bet || seat?.sealed);

/** A seat's stake in the last round, which stays on show until it bets again. @param {TableView} state @param {number} number */
export function pastStakeAt({ seats, last_round }, number) {
  const [seat, past] = [seats[number], last_round?.seats[number]];
  return past && past.player === seat?.player && !hasBet(seat) ? past : null;
}

// Its multiples spread evenly between 0 and 1.
const GOLDEN_RATIO = 0.618034;

/** From 0 to 1, and different in each round, so that seats which are level take turns in being named. @param {number} number of a seat @param {number} round */
export const lotOf = (number, round) => ((number + round) * GOLDEN_RATIO) % 1;

/** The seats that hold cards, biggest bet first. @param {TableView} state */
export const byBet = ({ seats, round }) =>
  seats
    .flatMap((seat, number) => (seat?.hands.length ? [{ seat, lot: lotOf(number, round) }] : []))
    .sort((one, other) => other.seat.bet - one.seat.bet || other.lot - one.lot)
    .map(({ seat }) => seat);

/** How many of the table's rounds have been settled. @param {TableView} state */
export const roundsOver = ({ round, phase }) => round - Number(phase !== "result");

/** The seats that the deal is waiting for. @param {TableView} state */
export const yetToBet = ({ seats, rules, audience }) =>
  seats.filter(
    (seat) =>
      seat &&
      !hasBet(seat) &&
      !seat.away &&
      (!seat.bot || (seat.audience && audience?.vote?.deadline)) &&
      seat.stack >= rules.min_bet,
  );
