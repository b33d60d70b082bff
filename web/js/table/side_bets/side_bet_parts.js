// All that shows side bets.

import { showPayTables } from "./pay_tables.js";
import { setUpSideBetButtons } from "./side_bet_buttons.js";
import { showSideStakes, sideStakesAt } from "./side_stakes.js";
import { showSideWins } from "./side_win_moment.js";

/** @param {import("../state/session.js").Session} session */
export function showSideBets(session) {
  showSideStakes(session);
  if (session.plays) setUpSideBetButtons(session, sideStakesAt);
  showSideWins(session);
  if (!session.isTv) showPayTables(session);
  session.changed();
}
