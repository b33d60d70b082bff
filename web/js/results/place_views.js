// A result's places: the steps of the podium, and the list of those who are not on them.

import { make, messageOf, oncePerFrame, setText, within } from "../shared/dom/dom.js";
import { makeAvatar } from "../shared/people/avatar.js";
import { writeName } from "../shared/people/nameplate.js";
import { TEAM_BADGES } from "../shared/people/team_badges.js";
import { request } from "../shared/server/api.js";
import { toneOf } from "../shared/wording/amounts.js";
import { ordinal, say } from "../shared/wording/words.js";
import { LEADERS, runsPastTheList, scoreOf } from "./result_words.js";

/** @import {Names} from "../shared/people/names.js" */
/** @import {FullResult, Placing} from "../shared/protocol.js" */

/** @typedef {{result: FullResult, names: Names, me: string | null, isTv: boolean}} Showing */

const STEPS = [1, 2, 3];
const LINES_A_STEP = 3;
const ROWS_AT_FIRST = 8;

/** @param {Showing} showing @param {Placing} placing */
function makePerson({ result, names, me }, placing) {
  const name = writeName(make("bdi", "result-name"), placing, names);
  const tag = placing.player === me ? say("result.you_tag") : names.tagOf(placing);
  const tagged = tag ? [" ", make("span", "result-tag", tag)] : [];
  const team = result.teams.find((each) => each.team === placing.team);
  const avatar = makeAvatar(team ? TEAM_BADGES[team.team] : names.ownAvatarOf(placing.player));
  const spokenTeam = team ? [make("bdi", "spoken", ` (${team.name})`)] : [];
  return make("span", "result-person", avatar, name, ...tagged, ...spokenTeam);
}

/** Those who share a place, and as many of them as a step can name. @param {FullResult} result @param {number} place */
function onStep({ places }, place) {
  const all = places.filter((each) => each.place === place);
  return { all, named: all.length > LINES_A_STEP ? all.slice(0, LINES_A_STEP - 1) : all };
}

/** Shrink each name on a step until its longest word fits. @param {HTMLElement} steps */
function fitNames(steps) {
  for (const person of steps.querySelectorAll(".result-person")) {
    const [name, people] = [within(person, ".result-name"), /** @type {HTMLElement} */ (person.parentElement)];
    name.style.cssText = "flex: none; width: min-content";
    const fit = (people.clientWidth - 2) / name.offsetWidth;
    name.style.cssText = fit < 1 ? `--fit: ${fit}` : "";
  }
}

/** @param {Showing} showing */
export function makeSteps(showing) {
  const steps = STEPS.flatMap((place) => {
    const { all, named } = onStep(showing.result, place);
    if (!all.length) return [];
    const persons = named.map((each) => makePerson(showing, each));
    const people = make("div", all.length > 1 ? "step-people several" : "step-people", ...persons);
    const more = runsPastTheList(showing.result, place)
      ? say("crowd.and_many")
      : say("and_more", { count: all.length - named.length });
    if (all.length > named.length) people.append(make("span", "result-more", more));
    const score = make("span", "step-score", scoreOf(showing.result, all[0].score));
    const block = make("div", "step-block", make("b", "step-medal", ordinal(place)), score);
    return make("li", `podium-step step-${place}`, people, block);
  });
  const list = make("ol", { className: "podium-steps", "aria-label": say("result.podium") }, ...steps);
  new ResizeObserver(oncePerFrame(() => fitNames(list))).observe(list);
  return list;
}

/** @param {Showing} showing @param {Placing} placing */
function makeRow(showing, placing) {
  const { result, me } = showing;
  const score = make("b", result.kind === "night" ? toneOf(placing.score) : "", scoreOf(result, placing.score));
  const place = make("span", "result-place", ordinal(placing.place));
  return make("li", placing.player === me ? "own-row" : "", place, " ", makePerson(showing, placing), " ", score);
}

/** Nothing if the podium names everyone. @param {Showing} showing */
export function makeOtherPlaces(showing) {
  const { result, me, isTv } = showing;
  const named = STEPS.flatMap((place) => onStep(result, place).named.map(({ player }) => player));
  const othersIn = (/** @type {FullResult} */ { places }) => places.filter(({ player }) => !named.includes(player));
  const others = othersIn(result);
  if (!others.length) return [];
  const own = result.places.findIndex(({ player }) => player === me);
  // Far down a large party, one's neighbours are the race.
  const nearby = own < LEADERS ? [me] : result.places.slice(own - 1, own + 2).map(({ player }) => player);
  const atFirst =
    others.length > ROWS_AT_FIRST
      ? others.filter(({ player }, row) => row < ROWS_AT_FIRST - 1 || nearby.includes(player))
      : others;
  const list = make(
    "ol",
    { "aria-label": say("result.other_places") },
    ...atFirst.map((each) => makeRow(showing, each)),
  );
  const card = make("div", "result-card result-places", list);
  if (atFirst.length === others.length) return [card];
  if (isTv) {
    list.append(make("li", "result-more", say("and_more", { count: result.players - named.length - atFirst.length })));
    return [card];
  }
  const showAll = card.appendChild(make("button", "quiet", say("result.show_all", { players: result.players })));
  showAll.addEventListener("click", async () => {
    const isWhole = result.places.length === result.players;
    const whole = isWhole
      ? result
      : await request("GET api/results/{id}", { id: result.id }).catch((error) => setText(showAll, messageOf(error)));
    if (!whole) return;
    showing.names.note(whole.places);
    showing.names.noteAvatars(whole.avatars);
    list.replaceChildren(...othersIn(whole).map((each) => makeRow(showing, each)));
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
    showAll.remove();
  });
  return [card];
}
