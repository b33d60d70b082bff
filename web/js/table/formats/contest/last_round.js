// What second place needs in a contest's last round. It goes by chips and limits alone, since the bets are sealed.

import { LEADERS, namesInWords } from "../../../results/result_words.js";
import { wholeDollars } from "../../../shared/wording/amounts.js";
import { say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";
import { isLastRound } from "./contest_wording.js";

/** @import {Names} from "../../../shared/people/names.js" */
/** @import {Rules, TableView} from "../../../shared/protocol.js" */
/** @import {RoundHeadline} from "../../derived/round_headline.js" */

const DOLLAR = 100;

/** The least that takes someone with these `chips` past a leader who gains nothing. @param {number} gap @param {number} chips @param {Rules} rules @param {string} leader */
function wayPast(gap, chips, { min_bet, max_bet, blackjack_pays }, leader) {
  const [pays, per] = blackjack_pays.split(":").map(Number);
  const most = Math.min(max_bet, wholeDollars(chips));
  const leastAbove = (/** @type {number} */ amount) => Math.max(min_bet, wholeDollars(Math.floor(amount)) + DOLLAR);
  const [bet, onBlackjack] = [leastAbove(gap), leastAbove((gap * per) / pays)];
  if (bet <= most) return say("contest.last.by_a_win", { bet, leader });
  if (onBlackjack <= most) return say("contest.last.by_a_blackjack", { bet: onBlackjack, leader });
  return say("contest.last.by_a_loss", { leader });
}

/** Null in any other round, and without two who have played. @param {TableView} state while bets are made @param {Names} names @param {string} [reader] a player, who is spoken to if it is about them @returns {RoundHeadline | null} */
export function whatSecondNeeds(state, names, reader) {
  const { contest, rules } = state;
  const rows = contest?.places.slice(0, LEADERS) ?? [];
  const [first, second] = rows;
  // Someone who is away and short of a bet would be topped up on coming back, which would change the gap.
  if (!isLastRound(state) || !second?.bets || second.chips < rules.min_bet) return null;
  const level = rows.filter(({ chips, bets }) => bets && chips === second.chips);
  const mayBeMore = level.at(-1) === rows.at(-1) && rows.length < headcount(state, rows).placed;
  const who = mayBeMore
    ? say("crowd.names_and_many", { first: names.labelOf(level[0]), second: names.labelOf(level[1]) })
    : namesInWords(level, names);
  const [gap, leader] = [first.chips - second.chips, names.labelOf(first)];
  const isChasing = contest?.places.some((row) => row.player === reader && row.bets && row.chips === second.chips);
  const needs = isChasing
    ? say("contest.last.you_need", { gap, leader })
    : first.player === reader
      ? say("contest.last.chases_you", { names: who, count: level.length, gap })
      : say("contest.last.needs", { names: who, count: level.length, gap, leader });
  const [title, line] = gap
    ? [needs, reader && !isChasing ? "" : wayPast(gap, second.chips, rules, leader)]
    : [say("contest.last.level", { names: who }), say("contest.last.level_line", { chips: first.chips })];
  return { title, line, star: level.length === 1 ? second : null, moment: "story", tab: say("contest.last.tab") };
}
