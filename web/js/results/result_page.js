// A result's own page, which only reads.

import { byId, within } from "../shared/dom/dom.js";
import { SITE, reachableSite, request } from "../shared/server/api.js";
import { makeLanguageSwitch } from "../shared/startup/language_choice.js";
import { startPage } from "../shared/startup/start_page.js";
import { say } from "../shared/wording/words.js";
import { showResult } from "./podium.js";
import { namesAmong, verdictOf } from "./result_words.js";

async function start() {
  document.title = `${say("result.title")} · Holecard`;
  within(document, "body > footer").append(makeLanguageSwitch());
  // Without it the page only fails to point out its reader's own place.
  const welcome = await request("GET api/welcome").catch(() => null);
  showResult(byId("result"), location.pathname.slice(location.pathname.lastIndexOf("/") + 1), {
    me: welcome?.player?.id,
    site: welcome ? reachableSite(welcome) : SITE,
    onShown: (result) => (document.title = `${verdictOf(result, namesAmong(result.places))} · Holecard`),
  });
}

startPage(start);
