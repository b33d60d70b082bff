// A contest in words: its round, someone's place and gap, and what a latecomer gets.

import { ordinal } from "../../languages/en.js";
import { dollars } from "../../shared/amounts.js";
import { roundsInWords } from "../../shared/contest_terms.js";

/** @import {ContestView, TableView} from "../../shared/protocol.js" */
/** @import {Names} from "../state/names.js" */

/** The round on the screen, from 1. A round's result still belongs to it. @param {ContestView} contest @param {TableView["phase"]} phase */
export const roundOf = ({ played, status }, phase) => played + Number(status === "running" && phase !== "result");

/** @param {TableView} state */
export const isLastRound = ({ contest, phase }) => contest !== null && roundOf(contest, phase) === contest.rounds;

/** @param {TableView} state */
export const roundWords = ({ contest, phase }) => (contest ? `Round ${roundOf(contest, phase)} of ${contest.rounds}` : "");

/** A player's place and gap or, for someone who has none, the leader's. @param {TableView} state @param {string | undefined} player @param {Names} names */
export function standingWords({ contest, rules }, player, names) {
  const places = contest?.places ?? [];
  const [first, second] = places;
  if (!first) return { place: "", gap: "" };
  const own = places.find((each) => each.player === player);
  if (!contest?.played) return { place: `${places.length} playing`, gap: second ? "All level" : "" };
  const lead = second ? first.chips - second.chips : 0;
  if (!own) return second?.place === 1 ? { place: "Level at the top", gap: dollars(first.chips) } : { place: names.labelOf(first), gap: lead ? `leads by ${dollars(lead)}` : "leads" };
  const place = `${ordinal(own.place)} of ${places.length}`;
  if (own.chips < rules.min_bet) return { place, gap: "Out" };
  if (own.chips < first.chips) return { place, gap: `${dollars(first.chips - own.chips)} behind` };
  return { place, gap: lead ? `${dollars(lead)} ahead` : second ? "Level at the top" : "" };
}

/** What someone who joins a running contest starts with, and why. Empty if that is no news. @param {TableView} state @param {string | undefined} player */
export function entryWords({ contest, rules: { min_bet } }, player) {
  if (contest?.status !== "running") return "";
  const own = contest.places.find((each) => each.player === player);
  if (own) return `Your ${dollars(own.chips)} is still in the contest, less ${dollars(min_bet)} for each round that you miss.`;
  const forfeited = min_bet * Math.min(contest.played, Math.floor(contest.chips / min_bet));
  const missed = forfeited ? `: ${dollars(contest.chips)} less ${dollars(forfeited)} for ${roundsInWords(contest.played)} missed` : "";
  return `You start with ${dollars(contest.chips - forfeited)}${missed}.`;
}

/** For the Rules sheet. @param {ContestView} contest @param {number} minBet */
export const contestRuleLines = ({ rounds, chips }, minBet) => [
  `Everyone starts with ${dollars(chips)}. The most chips after ${roundsInWords(rounds)} wins.`,
  "Bets are sealed until the deal.",
  `A round without a bet costs ${dollars(minBet)}, also for those who join late.`,
  `With less than ${dollars(minBet)} you are out. Nobody can add chips.`,
  "The chips are the contest’s own. Your bankroll does not change.",
];
