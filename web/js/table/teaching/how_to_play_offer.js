// Who is shown how to play, and the buttons that show it again. The lesson itself comes on demand.

import { closeSheets } from "../../shared/dialogs.js";
import { byId, make } from "../../shared/dom.js";
import { loadModule, loadStyles, onDemand } from "../../shared/load_later.js";
import { say } from "../../shared/wording/words.js";
import { STARTING_BANKROLL } from "../controls/join_form.js";

/** @import {Session} from "../state/session.js" */

/** An account's money has moved once it has taken a seat. @param {Session} session */
function isFirstTimer({ plays, preferences, me, seat }) {
  const hasPlayed = seat || (me && (me.bankroll !== STARTING_BANKROLL || me.refills));
  return plays && !preferences.knowsTheGame && (preferences.wasOfferedLesson || !hasPlayed);
}

/** @param {Session} session */
export function setUpHowToPlay(session) {
  const lesson = onDemand(async () => {
    /** @type {[typeof import("./how_to_play.js"), void]} */
    const [{ HowToPlay }] = await Promise.all([
      loadModule("table/teaching/how_to_play.js"),
      loadStyles("table/how_to_play.css"),
    ]);
    return new HowToPlay(session);
  });
  const [inMenu, inRules] = [make("button", "", say("lesson.title")), make("button", "", say("lesson.title"))];
  byId("menu-extras").prepend(inMenu);
  byId("all-rules").before(make("div", "row", inRules));
  for (const button of [inMenu, inRules]) {
    button.addEventListener("click", async () => {
      closeSheets();
      (await lesson()).open();
    });
  }
  if (isFirstTimer(session)) lesson().then((loaded) => loaded.offer());
}
