// A contest in words: its round, someone's place and gap, and what a latecomer gets.

import { dollars, say } from "../../../shared/wording/words.js";

/** @import {Names} from "../../../shared/people/names.js" */
/** @import {ContestView, TableView} from "../../../shared/protocol.js" */

/** The round on the screen, from 1. A round's result still belongs to it. @param {ContestView} contest @param {TableView["phase"]} phase */
export const roundOf = ({ played, status }, phase) => played + Number(status === "running" && phase !== "result");

/** @param {TableView} state */
export const isLastRound = ({ contest, phase }) => contest !== null && roundOf(contest, phase) === contest.rounds;

/** @param {TableView} state */
export const roundWords = ({ contest, phase }) =>
  contest ? say("contest.round_of", { round: roundOf(contest, phase), rounds: contest.rounds }) : "";

/** A player's place and gap or, for someone who has none, the leader's. @param {TableView} state @param {string | undefined} player @param {Names} names */
export function standingWords({ contest, rules }, player, names) {
  const places = contest?.places ?? [];
  const [first, second] = places;
  if (!first) return { place: "", gap: "" };
  const own = places.find((each) => each.player === player);
  if (!contest?.played)
    return { place: say("contest.playing", { count: places.length }), gap: second ? say("contest.all_level") : "" };
  const lead = second ? first.chips - second.chips : 0;
  if (!own)
    return second?.place === 1
      ? { place: say("contest.level_at_top"), gap: dollars(first.chips) }
      : { place: names.labelOf(first), gap: lead ? say("contest.leads_by", { amount: lead }) : say("contest.leads") };
  const place = say("board.place_of", { place: own.place, players: places.length });
  if (own.chips < rules.min_bet) return { place, gap: say("felt.out") };
  if (own.chips < first.chips) return { place, gap: say("contest.behind", { amount: first.chips - own.chips }) };
  return { place, gap: lead ? say("contest.ahead", { amount: lead }) : second ? say("contest.level_at_top") : "" };
}

/** What someone who joins a running contest starts with, and why. Empty if that is no news. @param {TableView} state @param {string | undefined} player */
export function entryWords({ contest, rules: { min_bet } }, player) {
  if (contest?.status !== "running") return "";
  const own = contest.places.find((each) => each.player === player);
  if (own) return say("contest.still_in", { chips: own.chips, cost: min_bet });
  const forfeited = min_bet * Math.min(contest.played, Math.floor(contest.chips / min_bet));
  const { chips, played } = contest;
  return forfeited
    ? say("contest.start_late", { left: chips - forfeited, chips, cost: forfeited, count: played })
    : say("contest.start_with", { chips });
}

/** For the Rules sheet. @param {ContestView} contest @param {number} minBet */
export const contestRuleLines = ({ rounds, chips }, minBet) => [
  say("contest.rule.aim", { chips, count: rounds }),
  say("contest.rule.sealed"),
  say("contest.rule.forfeit", { amount: minBet }),
  say("contest.rule.out", { amount: minBet }),
  say("contest.rule.own_chips"),
];
