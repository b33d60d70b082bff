// A finished contest or night: its podium, places, race and awards, for a phone, a laptop or a TV.

import { make, messageOf, oncePerFrame, within } from "../shared/dom/dom.js";
import { makeAvatar } from "../shared/people/avatar.js";
import { AUDIENCE_ID } from "../shared/people/names.js";
import { TEAM_BADGES } from "../shared/people/team_badges.js";
import { SITE, isLoopback, pauseBeforeRetry, request } from "../shared/server/api.js";
import { loadStyles } from "../shared/server/on_demand.js";
import { keepQrIn } from "../shared/server/qr_code.js";
import { Refusal } from "../shared/wording/refusals.js";
import { say, sayWithNodes } from "../shared/wording/words.js";
import { makeOtherPlaces, makeSteps } from "./place_views.js";
import { drawAwards, makeRace } from "./race_and_awards.js";
import {
  bestOfNight,
  factsOf,
  namesAmong,
  placeOf,
  scoreOf,
  summaryOf,
  verdictOf,
  winningTeams,
  winningTeamsWords,
} from "./result_words.js";
import { makeSharing } from "./sharing.js";
import { drawTeamRace, makeTeamRace } from "./team_race.js";

/** @import {FullResult} from "../shared/protocol.js" */
/** @import {Showing} from "./place_views.js" */

/** @typedef {{me?: string | null, isTv?: boolean, site?: string | URL, names?: Showing["names"], extras?: HTMLElement[], onShown?: (result: FullResult) => void}} Options */

const STYLES = ["results/result.css", "results/result_podium.css", "results/result_tv.css", "shared/line_chart.css"];
const MOST_ASKS_WHILE_JUDGING = 80;
// Every player's page is asking, so a large party's ask less often.
const JUDGING_MS_A_PLAYER = 5;
const LONG_VERDICT = 30;
const CONFETTI = 24;
// What the TV's layout needs, in ems.
const TV_SIZE = { width: 59, height: 32 };
const TV_SHRINKING = [1, 0.94, 0.88, 0.82, 0.76];

/**
 * Fill a container with a result, and keep trying through an outage. On a TV the container needs a height of its own.
 * @param {HTMLElement} container @param {string} resultId @param {Options} options @returns {() => void} what stops it
 */
export function showResult(container, resultId, options) {
  const stopper = new AbortController();
  fill(container, resultId, options, stopper.signal);
  return () => stopper.abort();
}

/** @param {HTMLElement} container @param {string} id @param {Options} options @param {AbortSignal} stop */
async function fill(container, id, { me = null, isTv = false, site = SITE, names, extras = [], onShown }, stop) {
  const note = make("p", { className: "result-note", role: "status" }, say("result.fetching"));
  container.replaceChildren(note);
  const [result] = await Promise.all([fetchResult(id, me, note, stop), ...STYLES.map(loadStyles)]);
  if (!result || stop.aborted) return;

  const showing = { result, names: names ?? namesAmong(result.places), me, isTv };
  showing.names.note(result.places);
  showing.names.noteAvatars(result.avatars);
  const link = new URL(`r/${result.id}`, site).href;
  const awards = make("ul", { className: "result-awards", "aria-label": say("award.list") });
  const own = make("div", "result-own");
  const drawHonours = (/** @type {FullResult} */ result) => {
    drawAwards(awards, { ...showing, result });
    drawOwnNight(own, { ...showing, result });
  };
  drawHonours(result);
  const stage = makeStage(showing, own);
  // A TV has room for only one race.
  const race = isTv && result.teams.length ? [] : makeRace(showing);
  const details = make("div", "result-details", ...makeTeams(result), ...race, ...makeOtherPlaces(showing));
  const sharing = isTv ? [] : [makeSharing(() => summaryOf(result, showing.names, me), link)];
  const main = make("div", "result-main", stage, ...extras, ...sharing, awards);
  const view = make("div", isTv ? "result-view on-tv" : "result-view", main, details);
  container.replaceChildren(view);
  if (isTv) {
    details.append(makeQr(link));
    scaleToFit(view, stop);
  }
  onShown?.(result);
  if (result.judging) drawHonours(await withBestPlay(showing, stop));
}

/** Of a large party, only the leaders and the reader, or else the audience. @param {string} id @param {string | null} me */
const requestResult = (id, me) => request("GET api/results/{id}", { id, brief: true, player: me ?? AUDIENCE_ID });

/** @param {string} id @param {string | null} me @param {HTMLElement} note says what is wrong meanwhile @param {AbortSignal} stop */
async function fetchResult(id, me, note, stop) {
  while (!stop.aborted) {
    try {
      return await requestResult(id, me);
    } catch (error) {
      const isMissing = error instanceof Refusal && error.code === "no_such_result";
      note.textContent = isMissing ? say("refusal.no_such_result") : messageOf(error);
      if (isMissing) break;
      await pauseBeforeRetry();
    }
  }
  return null;
}

/** @param {Showing} showing @param {AbortSignal} stop */
async function withBestPlay(showing, stop) {
  let { result } = showing;
  for (let asked = 0; result.judging && asked < MOST_ASKS_WHILE_JUDGING; asked++) {
    await pauseBeforeRetry(Math.max(1000, JUDGING_MS_A_PLAYER * result.players));
    if (stop.aborted) break;
    result = await requestResult(result.id, showing.me).catch(() => result);
  }
  return { ...result, judging: false };
}

/** @param {Showing} showing @param {HTMLElement} own */
function makeStage(showing, own) {
  const { result, names } = showing;
  const facts = make("p", "result-facts", make("bdi", "", result.table), " ", make("span", "", factsOf(result)));
  const verdict = verdictOf(result, names);
  const heading = make("h2", verdict.length > LONG_VERDICT ? "result-verdict lengthy" : "result-verdict", verdict);
  heading.style.setProperty("--letters", String(verdict.length));
  if (!result.places.length) return make("div", "result-stage unplaced", heading, facts);
  // The styles show one of these while a table's page reveals the places.
  const teasers = [
    make("p", "result-teaser before-places", say("result.places_coming")),
    make("p", "result-teaser before-winner", say("contest.winner_is")),
  ];
  const top = make("div", "result-top", heading, facts, own, ...makeWinningTeam(result), ...teasers);
  return make("div", "result-stage", makeConfetti(), top, makeSteps(showing));
}

/** The reader's place, and the best of their night. For someone who did not play, any audience's place. @param {HTMLElement} node @param {Showing} showing */
function drawOwnNight(node, { result, me, isTv }) {
  const [own, place] = [result.places.find(({ player }) => player === me), placeOf(result, me)];
  const audience = !own && !isTv && placeOf(result, AUDIENCE_ID);
  if (audience)
    node.replaceChildren(make("p", "", ...sayWithNodes("audience.came", { place: make("b", "", audience) })));
  if (!own) return;
  const told = { place: make("b", "", place), score: scoreOf(result, own.score) };
  const isBroke = result.kind === "contest" && !own.score;
  const came = isBroke
    ? sayWithNodes("result.you_came_broke", { place: told.place })
    : sayWithNodes("result.you_came", told);
  const best = bestOfNight(result, own.player);
  node.replaceChildren(...(place ? [make("p", "", ...came)] : []), ...(best ? [make("p", "own-best", best)] : []));
}

/** Nothing without teams. @param {FullResult} result */
function makeWinningTeam(result) {
  const winners = winningTeams(result);
  if (!winners.length) return [];
  const badges = winners.map(({ team }) => TEAM_BADGES[team]);
  const traits = { className: "winning-team", "data-colour": badges.length > 1 ? "silver" : badges[0].colour };
  const words = winningTeamsWords(winners.map(({ name }) => name));
  return [make("p", traits, ...badges.map((badge) => makeAvatar(badge)), words)];
}

/** @param {FullResult} result */
function makeTeams({ teams }) {
  if (!teams.length) return [];
  const list = makeTeamRace();
  drawTeamRace(list, teams);
  return [make("div", "result-card", make("h3", "", say("teams.heading")), list)];
}

function makeConfetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = make("i");
    piece.style.left = `${(100 * (index + Math.random())) / CONFETTI}%`;
    piece.style.animationDelay = `${Math.random() * 1.5}s`;
    return piece;
  });
  return make("div", "result-confetti", ...pieces);
}

/** @param {string} link */
function makeQr(link) {
  const frame = make("div", "result-qr");
  keepQrIn(frame)(link);
  const hint = isLoopback(new URL(link)) ? say("only_this_computer_short") : say("result.link_is_yours");
  return make("div", "result-scan", frame, make("p", "", make("b", "", say("result.scan")), hint));
}

/** Everything on a TV is sized in ems, so one font size fits it to its container. @param {HTMLElement} view @param {AbortSignal} stop */
function scaleToFit(view, stop) {
  const steps = [...view.querySelectorAll(".podium-step")];
  const holdsItsNames = (/** @type {Element} */ step) =>
    within(step, ".step-people").getBoundingClientRect().top >= step.getBoundingClientRect().top - 1;
  function fit() {
    const size = Math.min(view.clientWidth / TV_SIZE.width, view.clientHeight / TV_SIZE.height);
    // Long names, teams and a second row of awards all take height from the steps.
    for (const share of TV_SHRINKING) {
      view.style.setProperty("--fitted", `${size * share}px`);
      if (steps.every(holdsItsNames)) return;
    }
  }
  const observer = new ResizeObserver(oncePerFrame(fit));
  for (const part of [view, ...steps]) observer.observe(part);
  stop.addEventListener("abort", () => observer.disconnect());
}
