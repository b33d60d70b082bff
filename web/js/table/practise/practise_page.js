// Practise's own page, with the lesson and the chart.

import { Preferences } from "../../shared/account/preferences.js";
import { setUpBackButton } from "../../shared/dom/back_button.js";
import { setUpSheet } from "../../shared/dom/dialogs.js";
import { byId, make, setText, showProblem } from "../../shared/dom/dom.js";
import { ignoreStrayKeys } from "../../shared/dom/stray_keys.js";
import { strategyFor } from "../../shared/server/house_edge.js";
import { startPage } from "../../shared/startup/start_page.js";
import { say } from "../../shared/wording/words.js";
import { drawChart } from "../sheets/strategy_sheet.js";
import { playingSteps } from "../teaching/lesson_steps.js";
import { PractiseView } from "./practise_view.js";

/** @import {Rules} from "../../shared/protocol.js" */

/** @param {Rules} rules */
async function showChart(rules) {
  if (byId("strategy-tables").children.length) return;
  setText(byId("strategy-edge"), say("strategy.working"));
  try {
    drawChart(await strategyFor(rules));
  } catch (error) {
    setText(byId("strategy-edge"), "");
    showProblem(byId("strategy"), error);
  }
}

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
  setUpSheet("strategy", () => showChart(rules));
}

function start() {
  document.title = `${say("practise.title")} · Holecard`;
  ignoreStrayKeys();
  setUpBackButton();
  const view = new PractiseView(new Preferences(), { notesKey: "holecard-missed-hands", onRules: offerHelp });
  byId("practise").append(view.node);
}

startPage(start);
