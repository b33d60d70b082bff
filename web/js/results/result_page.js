// A result's own page, which only reads.

import { SITE, reachableSite, request } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { showResult } from "./podium.js";
import { namesAmong, verdictOf } from "./result_words.js";

async function start() {
  // Without it the page only fails to point out its reader's own place.
  const welcome = await request("GET api/welcome").catch(() => null);
  showResult(byId("result"), location.pathname.slice(location.pathname.lastIndexOf("/") + 1), {
    me: welcome?.player?.id,
    site: welcome ? reachableSite(welcome) : SITE,
    onShown: (result) => (document.title = `${verdictOf(result, namesAmong(result.places))} · Holecard`),
  });
}

// browser_check.js takes the page over in a browser that is too old.
if (!document.getElementById("cannot-start")) start();
