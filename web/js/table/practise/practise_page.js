// Practise's own page, with the lesson and the chart.

import { Preferences } from "../../shared/account/preferences.js";
import { setUpBackButton } from "../../shared/dom/back_button.js";
import { setUpSheet } from "../../shared/dom/dialogs.js";
import { byId, make } from "../../shared/dom/dom.js";
import { ignoreStrayKeys } from "../../shared/dom/stray_keys.js";
import { startPage } from "../../shared/startup/start_page.js";
import { say } from "../../shared/wording/words.js";
import { addChartSheet } from "../sheets/strategy_sheet.js";
import { playingSteps } from "../teaching/lesson_steps.js";
import { PractiseView } from "./practise_view.js";

/** @import {Rules} from "../../shared/protocol.js" */

/** @param {Rules} rules */
function showLesson(rules) {
  const steps = playingSteps(rules, "").map(({ title, words, picture }) => {
    const shown = make("div", { className: "lesson-picture", "aria-hidden": "true" }, ...picture());
    return make("li", "", shown, make("div", "lesson-text", make("h2", "", title), make("p", "", words)));
  });
  byId("lesson-steps").replaceChildren(...steps);
}

/** @param {Rules} rules */
function offerHelp(rules) {
  setUpSheet("lesson", () => showLesson(rules));
  addChartSheet(say("practise.chart_note"), { shownFor: "" }, () => ({ rules }));
}

function start() {
  document.title = `${say("practise.title")} · Holecard`;
  ignoreStrayKeys();
  setUpBackButton();
  const view = new PractiseView(new Preferences(), { notesKey: "holecard-missed-hands", onRules: offerHelp });
  byId("practise").append(view.node);
}

startPage(start);
