// The season: points for the places in a table's contests, earlier seasons, and the host's start of a new one.

import { counted, ordinal } from "../../languages/en.js";
import { request } from "../../shared/api.js";
import { byId, drawList, make, messageOf, setText } from "../../shared/dom.js";
import { drawPlaceRow, makePlaceRow } from "./contest_standings.js";

/** @import {Session} from "../state/session.js" */

/** The last is for every other place. @param {number[]} points */
function pointsRule(points) {
  const named = points.slice(0, -1).map((earned, place) => `${earned} for ${ordinal(place + 1)}`);
  return `Points: ${named.join(", ")}, and ${points.at(-1)} for any other place. Between those level on points, wins decide.`;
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
      Object.assign(shown, { latest: season, isUsed: season.contests > 0 || season.latest > 1 });
      onLoaded();
    } catch (error) {
      report(messageOf(error));
    }
  }

  function drawSeason() {
    if (!shown.latest) return;
    const { number, latest, contests, points, players } = shown.latest;
    byId("season-choice").hidden = latest === 1;
    const numbers = Array.from({ length: latest }, (_, place) => latest - place);
    drawList(choice, numbers, () => make("option"), (option, each) => setText(option, `Season ${each}${each === latest ? " (now)" : ""}`));
    choice.selectedIndex = latest - number;
    setText(byId("season-progress"), contests ? `After ${counted(contests, "contest")}.` : `No contest ${number === latest ? "has finished in this season yet" : "was finished in this season"}.`);
    byId("season-table").hidden = !players.length;
    drawList(byId("season-rows"), players, () => makePlaceRow(3), (row, each) => drawPlaceRow(row, session, each, [each.played, each.wins, each.points].map(String)));
    setText(byId("season-rule"), pointsRule(points));
    byId("season-hosting").hidden = !session.mayHost || number !== latest || !contests;
  }

  choice.addEventListener("change", () => {
    shown.chosen = choice.selectedIndex ? choice.length - choice.selectedIndex : undefined;
    report("");
    loadSeason();
  });
  byId("new-season").addEventListener("click", async () => {
    if (shown.isStarting || !confirm("Start a new season? Everyone goes back to 0 points. This season’s table is kept, and cannot be added to.")) return;
    shown.isStarting = true;
    report("");
    await session.send({ type: "new_season" }).then(loadSeason, (error) => report(messageOf(error)));
    shown.isStarting = false;
  });
  return { loadSeason, drawSeason };
}
