// Loading all that shows side bets, once a table has them.

import { loadModule, loadStyles } from "../../shared/load_later.js";

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export async function setUpSideBets(session) {
  await new Promise((resolve) => session.on("change", () => (session.latest.next_rules?.side_bets || session.state.rules.side_bets) && resolve(null)));
  const load = (/** @type {string} */ name) => loadModule((query) => import(`./${name}.js${query}`));
  /** @type {[typeof import("./side_stakes.js"), typeof import("./side_win_moment.js"), typeof import("./side_bet_buttons.js"), typeof import("./pay_tables.js"), void]} */
  const [stakes, moment, buttons, tables] = await Promise.all([load("side_stakes"), load("side_win_moment"), load("side_bet_buttons"), load("pay_tables"), loadStyles("side_bets.css")]);
  stakes.showSideStakes(session);
  moment.showSideWins(session);
  if (session.plays) buttons.setUpSideBetButtons(session, stakes.sideStakesAt);
  if (!session.isTv) tables.showPayTables(session);
  session.changed();
}
