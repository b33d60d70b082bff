// A result in words.

import { counted, ordinal } from "../languages/en.js";
import { dollars, signedDollars } from "../shared/amounts.js";
import { Names } from "../table/state/names.js";

/** @import {Award, FullResult, Named} from "../shared/protocol.js" */

const BOT_PREFIX = "bot";
const MOST_NAMED = 3;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export const AWARD_TITLES = { biggest_win: "Biggest win", best_comeback: "Best comeback", best_play: "Best play" };

/** @param {Named[]} people */
export function namesAmong(people) {
  const names = new Names(BOT_PREFIX);
  names.noteCurrent(people);
  return names;
}

/** With the year unless it is this one. @param {number} at Unix milliseconds */
export function dayOf(at) {
  const isThisYear = new Date(at).getFullYear() === new Date().getFullYear();
  return new Date(at).toLocaleDateString([], { weekday: "short", day: "numeric", month: "short", year: isThisYear ? undefined : "numeric" });
}

/** A contest's chips, or a night's net. @param {FullResult} result @param {number} score */
export const scoreOf = ({ kind }, score) => (kind === "contest" ? dollars(score) : signedDollars(score));

/** "Ann and Bob", or "Ann, Bob and 5 others". @param {Named[]} people the first of `count` @param {Names} names */
export function listed(people, names, count = people.length) {
  const labels = people.slice(0, count > MOST_NAMED ? MOST_NAMED - 1 : count).map((person) => names.labelOf(person));
  const last = count > labels.length ? `${count - labels.length} others` : labels.pop();
  return labels.length ? `${labels.join(", ")} and ${last}` : (last ?? "");
}

/** Who won. The server words a link's preview in the same way. @param {FullResult} result @param {Names} names */
export function verdictOf(result, names) {
  const { kind, places } = result;
  if (!places.length) return "Nobody played";
  const winners = places.filter(({ place }) => place === 1);
  const who = listed(winners, names);
  if (places.length === 1) return `${who} finishes at ${scoreOf(result, places[0].score)}`;
  if (winners.length === places.length) return "Everyone finishes level";
  if (winners.length > 1) return `${who} share first place`;
  return `${who} ${kind === "night" && winners[0].score < 0 ? "loses least" : `wins the ${kind}`}`;
}

/** @param {FullResult} result */
export const factsOf = ({ rounds, places, ended }) => `${counted(rounds, "round")} · ${counted(places.length, "player")} · ${dayOf(ended)}`;

/** Such as "joint 2nd of 8". Empty for someone who did not play, or played alone. @param {FullResult} result @param {string | null} player */
export function placeOf({ places }, player) {
  const own = places.find((each) => each.player === player);
  if (!own || places.length === 1) return "";
  return `${places.some((other) => other !== own && other.place === own.place) ? "joint " : ""}${ordinal(own.place)} of ${places.length}`;
}

/** What earned an award. @param {Award} award */
export function featOf({ kind, players, amount }) {
  const each = players.length > 1 ? " each" : "";
  if (kind === "biggest_win") return `${signedDollars(amount)}${each} in one round`;
  if (kind === "best_comeback") return `Up ${dollars(amount)}${each} from a low`;
  return `${amount / 10}% best moves${each}`;
}

/** A few lines for a group chat, to go before the link. @param {FullResult} result @param {Names} names @param {string | null} me */
export function summaryOf(result, names, me) {
  const top = result.places.length > 1 ? result.places.slice(0, MOST_NAMED) : [];
  const own = !top.some(({ player }) => player === me) && placeOf(result, me);
  const text = [
    `🏆 ${verdictOf(result, names)}`,
    `Blackjack at \u2068${result.table}\u2069, ${counted(result.rounds, "round")}`,
    ...top.map((each) => `${ordinal(each.place)} ${names.labelOf(each)} ${scoreOf(result, each.score)}`),
    ...(own ? [`I came ${own}.`] : []),
  ].join("\n");
  // Some chat apps draw the marks that isolate a name, so they stay only where they are needed.
  return RIGHT_TO_LEFT.test(text) ? text : text.replace(/[\u2068\u2069]/g, "");
}
