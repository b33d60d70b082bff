// A result's own page, or an ended season's, which only reads.

import { byId, within } from "../shared/dom/dom.js";
import { SITE, reachableSite, request } from "../shared/server/api.js";
import { loadModule } from "../shared/server/on_demand.js";
import { makeLanguageSwitch } from "../shared/startup/language_choice.js";
import { startPage } from "../shared/startup/start_page.js";
import { say } from "../shared/wording/words.js";
import { showResult } from "./podium.js";
import { namesAmong, verdictOf } from "./result_words.js";

const SEASON_STYLES = ["results/result.css", "results/result_podium.css", "club/season_page.css"];

async function start() {
  document.title = `${say("result.title")} · Holecard`;
  within(document, "body > footer").append(makeLanguageSwitch());
  // Without it the page only fails to point out its reader's own place.
  const welcome = await request("GET api/welcome").catch(() => null);
  const reader = { me: welcome?.player?.id, site: welcome ? reachableSite(welcome) : SITE };
  const [kind, id] = location.pathname.split("/").slice(-2);
  if (kind === "s") {
    const { showSeason } = await loadModule(() => import("./season_page.js"), ...SEASON_STYLES);
    return showSeason(byId("result"), id, reader);
  }
  showResult(byId("result"), id, {
    ...reader,
    onShown: (result) => (document.title = `${verdictOf(result, namesAmong(result.places))} · Holecard`),
  });
}

startPage(start);
