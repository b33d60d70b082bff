// The dialog with the basic-strategy chart for the table's rules.

import { setUpSheet } from "../../shared/dialogs.js";
import { byId, messageOf, setText, within } from "../../shared/dom.js";
import { strategyFor } from "../../shared/house_edge.js";
import { say } from "../../shared/wording/words.js";
import { drawChart } from "./strategy_chart.js";

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export function setUpStrategy(session) {
  const { strategy } = session.sheets;
  async function load() {
    const asked = JSON.stringify(session.latest.rules);
    if (asked === strategy.shownFor) return;
    strategy.shownFor = asked;
    byId("strategy-tables").replaceChildren();
    byId("strategy-insurance").hidden = !session.latest.rules.insurance;
    setText(byId("strategy-edge"), say("strategy.working"));
    try {
      const chart = await strategyFor(session.latest.rules, session.code);
      if (asked === strategy.shownFor) drawChart(chart);
    } catch (error) {
      strategy.shownFor = "";
      setText(byId("strategy-edge"), "");
      setText(within(sheet, ".problem"), messageOf(error));
    }
  }
  const sheet = setUpSheet("strategy", load);
  session.on("event", ({ event }) => event.type === "rules" && sheet.open && load());
}
