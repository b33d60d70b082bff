// Loading all that shows side bets, once a table has them.

import { loadModule, loadStyles } from "../../shared/load_later.js";

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export async function setUpSideBets(session) {
  await new Promise((resolve) =>
    session.on(
      "change",
      () => (session.latest.next_rules?.side_bets || session.state.rules.side_bets) && resolve(null),
    ),
  );
  /** @type {[typeof import("./side_bet_parts.js"), void]} */
  const [{ showSideBets }] = await Promise.all([
    loadModule("table/side_bets/side_bet_parts.js"),
    loadStyles("table/side_bets.css"),
  ]);
  showSideBets(session);
}
