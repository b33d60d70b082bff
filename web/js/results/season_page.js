// An ended season's own page: its champion and its final table.

import { byId, make, messageOf, setText } from "../shared/dom/dom.js";
import { pauseBeforeRetry, request } from "../shared/server/api.js";
import { Refusal } from "../shared/wording/refusals.js";
import { say } from "../shared/wording/words.js";
import { namesAmong } from "./result_words.js";
import { championWords, makeSeasonRows, seasonLink, seasonSummary } from "./season_views.js";
import { makeSharing } from "./sharing.js";

/** @param {string} id */
async function fetchSeason(id) {
  for (; ; await pauseBeforeRetry()) {
    try {
      return await request("GET api/seasons/{id}", { id });
    } catch (error) {
      setText(byId("page-problem"), messageOf(error));
      if (error instanceof Refusal && error.code === "no_such_result") return null;
    }
  }
}

/** @param {HTMLElement} container @param {string} id @param {{me?: string, site: URL}} reader */
export async function showSeason(container, id, { me, site }) {
  const found = await fetchSeason(id);
  if (!found) return;
  setText(byId("page-problem"), "");
  const { champion, players, avatars, number, contests } = found.season;
  const names = namesAmong(players);
  names.noteAvatars(avatars);
  const verdict = champion ? championWords(champion, names) : say("season.earlier", { number });
  document.title = `${verdict} · Holecard`;
  const played = say(contests ? "season.progress" : "season.none", { count: contests });
  const facts = make("p", "result-facts", make("bdi", "", found.table), " ", make("span", "", played));
  const stage = make("div", "result-stage unplaced season-stage", make("h2", "result-verdict", verdict), facts);
  const main = make("div", "result-main", stage);
  const view = container.appendChild(make("div", "result-view", main));
  if (!champion) return;
  main.append(makeSharing(() => seasonSummary(found.table, champion, names), seasonLink(champion, site)));
  const rows = make("ol", "season-rows", ...makeSeasonRows(players, { names, me }));
  view.append(make("div", "result-details", make("div", "result-card", rows)));
}
