// A contest in words: its round and limits, someone's place and gap, and what a latecomer gets.

import { dollars, say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";

/** @import {Names} from "../../../shared/people/names.js" */
/** @import {ContestView, Neighbour, TableView} from "../../../shared/protocol.js" */

/** The round on the screen, from 1. A round's result still belongs to it. @param {ContestView} contest @param {TableView["phase"]} phase */
export const roundOf = ({ played, status }, phase) => played + Number(status === "running" && phase !== "result");

/** @param {TableView} state */
export const isLastRound = ({ contest, phase }) => contest !== null && roundOf(contest, phase) === contest.rounds;

/** @param {TableView} state */
export const roundWords = ({ contest, phase }) =>
  contest ? say("contest.round_of", { round: roundOf(contest, phase), rounds: contest.rounds }) : "";

/** @param {{min_bet: number, max_bet: number}} limits */
export const limitsWords = ({ min_bet, max_bet }) => say("contest.limits", { low: min_bet, high: max_bet });

/** Empty unless they change after this round. @param {TableView} state */
export const nextLimitsWords = ({ contest }) =>
  contest?.next_level
    ? say("contest.limits_next", { low: contest.next_level.min_bet, high: contest.next_level.max_bet })
    : "";

/** Empty for someone in none. @param {ContestView} contest @param {number | undefined} team */
export const ownTeamWords = ({ team_names }, team) =>
  team === undefined ? "" : say("teams.yours", { name: `\u2068${team_names[team]}\u2069` });

/** Every row that the state has. @param {ContestView} contest */
export const knownPlaces = ({ places, audience_place }) => (audience_place ? [...places, audience_place] : places);

/** The places that the state shows and, where it leaves them out, those just above and below a player's. @param {ContestView} contest @param {string | undefined} player @returns {(Neighbour & {bets?: number, team?: number})[]} */
export function placesAround(contest, player) {
  const [{ places }, own] = [contest, knownPlaces(contest).find((each) => each.player === player)];
  if (!own?.neighbours) return places;
  const [above, below] = own.neighbours;
  const others = places.filter((each) => each !== own);
  return [...others, ...(others.some((each) => each.player === above.player) ? [] : [above]), own, below ?? []].flat();
}

/** A player's place and gap or, for someone who has none, the leader's. @param {TableView} state @param {string | undefined} player @param {Names} names */
export function standingWords(state, player, names) {
  const { contest } = state;
  const places = contest?.places ?? [];
  const [first, second] = places;
  if (!first) return { place: "", gap: "" };
  const own = contest && knownPlaces(contest).find((each) => each.player === player);
  const { placed } = headcount(state, places);
  if (!contest?.played)
    return { place: say("contest.playing", { count: placed }), gap: second ? say("contest.all_level") : "" };
  // Someone who has yet to bet comes last, whatever their chips.
  const lead = second?.bets ? first.chips - second.chips : 0;
  if (!own)
    return second?.place === 1
      ? { place: say("contest.level_at_top"), gap: dollars(first.chips) }
      : { place: names.labelOf(first), gap: lead ? say("contest.leads_by", { amount: lead }) : say("contest.leads") };
  const place = say("board.place_of", { place: own.place, players: placed });
  if (!own.bets) return { place, gap: say("contest.no_bet_yet") };
  if (own.chips < first.chips) return { place, gap: say("contest.behind", { amount: first.chips - own.chips }) };
  return {
    place,
    gap: lead ? say("contest.ahead", { amount: lead }) : second?.bets ? say("contest.level_at_top") : "",
  };
}

/** What someone who joins a running contest starts with, and why. Empty if that is no news. @param {TableView} state @param {string | undefined} player */
export function entryWords({ contest, rules: { min_bet } }, player) {
  if (contest?.status !== "running") return "";
  const own = contest.places.find((each) => each.player === player);
  if (own) return say("contest.still_in", { chips: own.chips });
  // With the top-up that they would get.
  return say(contest.played ? "contest.start_late" : "contest.start_with", {
    chips: Math.max(contest.late_chips, min_bet),
  });
}

/** For the Rules sheet. @param {ContestView} contest */
export const contestRuleLines = ({ rounds, chips, levels, hints, team_names }) => [
  say("contest.rule.aim", { chips, count: rounds }),
  ...(team_names.length ? [say("teams.rule")] : []),
  say("contest.rule.sealed"),
  ...levels.map(({ round, min_bet, max_bet }) => say("contest.rule.level", { round, low: min_bet, high: max_bet })),
  say("contest.rule.forfeit"),
  say("contest.rule.top_up"),
  say("contest.rule.late"),
  say("contest.rule.place"),
  ...(hints ? [] : [say("contest.rule.no_hints")]),
  say("contest.rule.own_chips"),
];
