// All that shows side bets.

import { showPayTables } from "./pay_tables.js";
import { setUpSideBetButtons } from "./side_bet_buttons.js";
import { showSideStakes } from "./side_stakes.js";
import { showSideWins } from "./side_win_moment.js";

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export function showSideBets(session) {
  showSideStakes(session);
  if (session.plays) setUpSideBetButtons(session);
  showSideWins(session);
  if (!session.isTv) showPayTables(session);
  session.changed();
}
