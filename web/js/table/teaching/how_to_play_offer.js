// Who is shown how to play, and the buttons that show it again.

import { closeSheets } from "../../shared/dom/dialogs.js";
import { byId, make } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";
import { STARTING_BANKROLL } from "../controls/join_form.js";
import { HowToPlay } from "./how_to_play.js";

/** @import {Session} from "../state/session.js" */

/** An account's money has moved once it has taken a seat. @param {Session} session */
function isFirstTimer({ plays, preferences, me, seat }) {
  const hasPlayed = seat || (me && (me.bankroll !== STARTING_BANKROLL || me.refills));
  return plays && !preferences.knowsTheGame && (preferences.wasOfferedLesson || !hasPlayed);
}

/** @param {Session} session */
export function setUpHowToPlay(session) {
  const lesson = new HowToPlay(session);
  const button = make("button", "", say("lesson.title"));
  byId("all-rules").before(make("div", "row", button));
  button.addEventListener("click", () => {
    closeSheets();
    lesson.open();
  });
  if (isFirstTimer(session)) lesson.offer();
}
