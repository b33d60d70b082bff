// A result in words.

import { Names } from "../shared/people/names.js";
import { hasRightToLeft } from "../shared/wording/text_direction.js";
import { writtenMoment } from "../shared/wording/time.js";
import { dollars, listed, ordinal, percent, say, signedDollars } from "../shared/wording/words.js";

/** @import {Award, FullResult, Named} from "../shared/protocol.js" */

const BOT_PREFIX = "bot";
const MOST_NAMED = 3;
const MOST_HOLDERS = 2;
// A brief result has this many places, and then only those around its reader.
export const LEADERS = 30;

/** @param {Named[]} people */
export function namesAmong(people) {
  const names = new Names(BOT_PREFIX);
  names.noteCurrent(people);
  return names;
}

/** With the year unless it is this one. @param {number} at Unix milliseconds */
export function dayOf(at) {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return writtenMoment(at, { weekday: "short", day: "numeric", month: "short", year });
}

/** A contest's chips, or a night's net. @param {FullResult} result @param {number} score */
export const scoreOf = ({ kind }, score) => (kind === "contest" ? dollars(score) : signedDollars(score));

/** "Ann and Bob", or "Ann, Bob and 5 others". @param {Named[]} people the first of `count` @param {Names} names */
export function namesInWords(people, names, count = people.length) {
  const labels = people.slice(0, MOST_NAMED).map((person) => names.labelOf(person));
  return count > MOST_NAMED
    ? say("result.names_and_others", { first: labels[0], second: labels[1], count: count - 2 })
    : listed(labels);
}

/** Whether a place is shared by more people than a brief result lists. @param {FullResult} result @param {number} place */
export const runsPastTheList = ({ places, players }, place) =>
  places.length < players && places[LEADERS - 1].place === place;

/** Who won. The server words a link's preview in the same way. @param {FullResult} result @param {Names} names */
export function verdictOf(result, names) {
  const { kind, places } = result;
  if (!places.length) return say("result.nobody");
  const winners = places.filter(({ place }) => place === 1);
  const [first, second] = winners.slice(0, 2).map((winner) => names.labelOf(winner));
  const who = runsPastTheList(result, 1)
    ? say("crowd.names_and_many", { first, second })
    : namesInWords(winners, names);
  if (places.length === 1) return say("result.alone", { name: who, score: scoreOf(result, places[0].score) });
  if (winners.length === result.players) return say("result.level");
  if (winners.length > 1) return say("result.shared", { names: who });
  return say(kind === "night" && winners[0].score < 0 ? "result.loses_least" : `result.wins_${kind}`, { name: who });
}

/** Empty without any. @param {string[]} teams their names */
export function winningTeamsWords(teams) {
  const names = teams.map((name) => `\u2068${name}\u2069`);
  return names.length ? say(names.length > 1 ? "teams.winners" : "teams.winner", { names }) : "";
}

/** @param {FullResult} result */
export const winningTeams = ({ teams }) => teams.filter(({ place }) => place === 1);

/** @param {FullResult} result */
export const factsOf = ({ rounds, players, began }) =>
  [say("rounds", { count: rounds }), players && say("players", { count: players }), dayOf(began)]
    .filter(Boolean)
    .join(" · ");

/** Such as "joint 2nd of 8". Empty for someone who did not play, or played alone. @param {FullResult} result @param {string | null} player */
export function placeOf({ places, players }, player) {
  const own = places.find((each) => each.player === player);
  if (!own || places.length === 1) return "";
  const isJoint = places.some((other) => other !== own && other.place === own.place);
  return say(isJoint ? "result.joint_place" : "result.place", { place: own.place, players });
}

/** A result from an earlier release may have one that a crowd shares, which says nothing of anyone. @param {FullResult} result */
export const tellingAwards = ({ awards }) => awards.filter(({ count }) => count <= MOST_HOLDERS);

/** What earned an award. @param {Award} award */
export function featOf({ kind, amount }) {
  if (kind === "best_play") return say("award.best_play.feat", { share: percent(amount / 1000, amount % 10 ? 1 : 0) });
  return say(`award.${kind}.feat`, { amount });
}

/** The best of a player's night: an award, or else their highlight. @param {FullResult} result @param {string} player who has a place */
export function bestOfNight(result, player) {
  const { kind, places, players, highlights } = result;
  const award = tellingAwards(result).find((each) => each.players.some((holder) => holder.player === player));
  if (award) return say("highlight.award", { title: say(`award.${award.kind}`), feat: featOf(award) });
  const highlight = highlights[player];
  const { place, score } = places.find((each) => each.player === player) ?? places[0];
  // A brief result may not list all who share the last place.
  const isLast =
    (kind === "contest" && !score) || place + places.filter((each) => each.place === place).length > players;
  const best = highlight ? say(`highlight.${highlight.kind}`, { count: highlight.amount }) : "";
  const isLean = isLast || !highlight || highlight.kind === "rounds";
  return isLean && place > 1 ? `${best} ${say("highlight.next_time")}`.trim() : best;
}

/** A few lines for a group chat, to go before the link. @param {FullResult} result @param {Names} names @param {string | null} me */
export function summaryOf(result, names, me) {
  const top = result.places.length > 1 ? result.places.slice(0, MOST_NAMED) : [];
  const own = !top.some(({ player }) => player === me) && placeOf(result, me);
  const teams = winningTeamsWords(winningTeams(result).map(({ name }) => name));
  const text = [
    `🏆 ${verdictOf(result, names)}`,
    ...(teams ? [teams] : []),
    say("result.share.game", { table: `\u2068${result.table}\u2069`, count: result.rounds }),
    ...top.map((each) => `${ordinal(each.place)} ${names.labelOf(each)} ${scoreOf(result, each.score)}`),
    ...(own ? [say("result.share.i_came", { place: own })] : []),
  ].join("\n");
  // Some chat apps draw the marks that isolate a name, so they stay only where they are needed.
  return hasRightToLeft(text) ? text : text.replace(/[\u2068\u2069]/g, "");
}
