// The season: points for the places in a table's contests, earlier seasons, and the owner's start of a new one.

import { byId, drawList, make, messageOf, setText } from "../../../shared/dom/dom.js";
import { request } from "../../../shared/server/api.js";
import { say } from "../../../shared/wording/words.js";
import { drawPlaceRow, makePlaceRow } from "./place_rows.js";

/** @import {Session} from "../../state/session.js" */

const makeOption = () => make("option");
const makeRow = () => makePlaceRow(3);

/** The last is for every other place. @param {number[]} points */
function pointsRule(points) {
  const named = points
    .slice(0, -1)
    .map((earned, place) => say("season.points_for", { points: earned, place: place + 1 }));
  return say("season.points", { places: named.join(", "), rest: points[points.length - 1] });
}

/** @param {Session} session @param {() => void} onLoaded @param {(problem: string) => void} report */
export function setUpSeason(session, onLoaded, report) {
  const shown = session.sheets.season;
  const choice = /** @type {HTMLSelectElement} */ (byId("season-number"));

  async function loadSeason() {
    const isLatest = shown.loading.begin();
    try {
      const season = await request("GET api/tables/{code}/season", { code: session.code, number: shown.chosen });
      if (!isLatest()) return;
      session.names.note(season.players);
      session.names.noteAvatars(season.avatars);
      Object.assign(shown, { latest: season, isUsed: season.contests > 0 || season.latest > 1 });
      onLoaded();
      session.changed();
    } catch (error) {
      report(messageOf(error));
    }
  }

  function drawSeason() {
    if (!shown.latest) return;
    const { number, latest, contests, points, players } = shown.latest;
    byId("season-choice").hidden = latest === 1;
    const numbers = Array.from({ length: latest }, (_, place) => latest - place);
    drawList(choice, numbers, makeOption, (option, each) =>
      setText(option, say(each === latest ? "season.current" : "season.earlier", { number: each })),
    );
    choice.selectedIndex = latest - number;
    const none = number === latest ? "season.none_yet" : "season.none";
    setText(byId("season-progress"), say(contests ? "season.progress" : none, { count: contests }));
    byId("season-table").hidden = !players.length;
    drawList(byId("season-rows"), players, makeRow, (row, each) =>
      drawPlaceRow(row, session, each, [each.played, each.wins, each.points].map(String)),
    );
    const striking = session.isOwner && contests && say("season.how_to_strike");
    setText(byId("season-rule"), [pointsRule(points), say("season.who_counts"), striking].filter(Boolean).join(" "));
    byId("season-hosting").hidden = !session.isOwner || number !== latest || !contests;
  }

  choice.addEventListener("change", () => {
    shown.chosen = choice.selectedIndex ? choice.length - choice.selectedIndex : undefined;
    report("");
    loadSeason();
  });
  byId("new-season").addEventListener("click", async () => {
    if (shown.isStarting || !confirm(say("season.ask_new"))) return;
    shown.isStarting = true;
    report("");
    await session.send({ type: "new_season" }).then(loadSeason, (error) => report(messageOf(error)));
    shown.isStarting = false;
  });
  return { loadSeason, drawSeason };
}
