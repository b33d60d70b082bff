// Loading the audience's screens once a table has a use for them, and the host's button that seats it.

import { make, setText } from "../../shared/dom/dom.js";
import { loadModule } from "../../shared/server/on_demand.js";
import { say } from "../../shared/wording/words.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const loadScreens = () => loadModule(() => import("./audience_screens.js"), "audience/audience.css");

/** @param {Session} session */
export function setUpAudience(session) {
  session.addScreen(
    () => session.latest.audience,
    async () => (await loadScreens()).showAudience(session),
  );
  /** @type {{view?: Promise<{add(counts: Record<string, number>): void}>}} */
  const reactions = {};
  session.on("watcherReactions", async (counts) => {
    reactions.view ??= loadScreens().then(({ WatcherReactions }) => new WatcherReactions());
    (await reactions.view).add(counts);
  });
}

/** Once it is removed, it still plays its hand out. @param {TableView} state */
const isStaying = ({ audience, seats }) => audience && !seats[audience.seat]?.leaving;

/** It seats the audience if need be, and offers the watch link. @param {Session} session @param {(error: unknown) => void} report */
export function makeAudienceButton(session, report) {
  const button = make("button", { type: "button" });
  button.addEventListener("click", async () => {
    if (!session.taps.admit()) return;
    try {
      if (!isStaying(session.latest)) await session.send({ type: "add_audience" });
      (await loadScreens()).offerWatchLink(session);
    } catch (error) {
      report(error);
    }
  });
  session.on("drawn", (state) => setText(button, say(isStaying(state) ? "audience.share" : "audience.add")));
  return button;
}
