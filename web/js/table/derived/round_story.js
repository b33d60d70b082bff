// What a round meant for the room, where that is bigger news than how its cards fell.

import { say } from "../../shared/wording/words.js";

/** @import {LoneWinner, TeamPlace} from "../../shared/protocol.js" */
/** @import {Labels, RoundHeadline} from "./round_headline.js" */

/** @typedef {{player: string, name: string, place: number, amount: number, score: string}} Row */
/** The leading `rows` out of `count`, best first. @typedef {{rows: Row[], count: number, teams: TeamPlace[]}} Places */
/** The places just `before` and just `after` the round. @typedef {{before: Places, after: Places}} Change */

const PODIUM = 3;
// A comeback starts in the lower half of the places, or below this one.
const FAR_BACK = 10;
// One of two who wins has not stood out from a room.
const FEWEST_BACKERS = 3;

/** @template {{place: number}} Each @param {Each[]} rows @returns {Each | undefined} */
const soleLeader = ([first, second]) => (second?.place > 1 ? first : undefined);

/** @param {string} title @param {string} line @param {RoundHeadline["star"]} star @returns {RoundHeadline} */
const story = (title, line, star) => ({ title, line, star, moment: "story" });

/** Whoever the rows leave out is at least outside this top, in round figures. @param {Places} places */
const topListed = ({ rows, count }) =>
  rows.length < count ? 10 * Math.floor((rows[rows.length - 1].place - 1) / 10) : 0;

/** @param {Change} change */
function newLeadingTeam({ before, after }) {
  const team = soleLeader(after.teams);
  if (!team || team.team === soleLeader(before.teams)?.team) return null;
  return story(say("story.team_leads", { name: `\u2068${team.name}\u2069` }), say("story.team_line"), null);
}

/** @param {Change} change @param {Labels} names */
function newLeader({ before, after }, names) {
  const leader = soleLeader(after.rows);
  if (!leader || leader.player === soleLeader(before.rows)?.player) return null;
  const was = before.rows.find(({ player }) => player === leader.player)?.place;
  const [top, { score }] = [was ? 0 : topListed(before), leader];
  const line = top
    ? say("story.leads_from_far", { top, score })
    : was && was > 1
      ? say("story.leads_from", { was, score })
      : say("story.leads_alone", { score });
  return story(say("story.leads", { name: names.labelOf(leader) }), line, leader);
}

/** The longest climb from far back to a podium place, by winning and not just by losing less. @param {Change} change @param {Labels} names */
function comeback({ before, after }, names) {
  const top = topListed(before);
  const climbs = after.rows.flatMap((row) => {
    const listed = before.rows.find(({ player }) => player === row.player);
    // Someone who was not listed had no more than the last who was.
    const was = listed ?? (top ? before.rows[before.rows.length - 1] : row);
    const isFromFar = was.place > Math.min(FAR_BACK, before.count / 2) && was.place - row.place > 1;
    const isAlone = after.rows.every((other) => other === row || other.place !== row.place);
    const isHigh = row.place <= Math.min(PODIUM, after.count / 2);
    return isFromFar && isAlone && isHigh && row.amount > was.amount ? [{ row, was: was.place, listed }] : [];
  });
  const [best] = climbs.sort((one, other) => other.was - other.row.place - (one.was - one.row.place));
  if (!best) return null;
  const { row, was, listed } = best;
  const { place } = row;
  const line = listed ? say("story.comeback_from", { was, place }) : say("story.comeback_from_far", { top, place });
  return story(say("story.comeback", { name: names.labelOf(row) }), line, row);
}

/** @param {{winner: LoneWinner, backers: number}[]} loneWinners @param {Labels} names */
function loneDare(loneWinners, names) {
  const [best] = loneWinners
    .filter(({ winner, backers }) => backers >= FEWEST_BACKERS && winner.net > 0)
    .sort((one, other) => other.backers - one.backers);
  if (!best) return null;
  const { winner, backers } = best;
  const [{ bet, cards, total }, second] = winner.hands;
  const move = second ? "split" : bet > winner.bet ? "double" : cards.length > 2 ? "hit" : "stand";
  const line =
    move === "split" || move === "double"
      ? say(`story.dared_${move}`, { backers })
      : say(`story.dared_${move}`, { backers, total });
  return story(say("story.dared", { name: names.labelOf(winner) }), line, winner);
}

/**
 * The one that matters most, if the round has any.
 * @param {Change | null} change null where the places are no news, or were not seen
 * @param {{winner: LoneWinner, backers: number}[]} loneWinners @param {Labels} names
 */
export const roundStory = (change, loneWinners, names) =>
  (change && (newLeadingTeam(change) ?? newLeader(change, names) ?? comeback(change, names))) ??
  loneDare(loneWinners, names);
