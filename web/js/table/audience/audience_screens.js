// All that shows the audience. Each part clears itself away once the audience has left.

import { showVotes } from "./votes_view.js";
import { showVoterLine } from "./voter_line.js";
import { Voter } from "./voter.js";
import { showWatchCode } from "./watch_link.js";

export { offerWatchLink } from "./watch_link.js";
export { WatcherReactions } from "./watcher_reactions.js";

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export function showAudience(session) {
  session.on("draw", ({ audience }) => document.body.classList.toggle("with-audience", Boolean(audience)));
  const votes = showVotes(session);
  if (session.isTv) return showWatchCode(session);
  showVoterLine(session, (session.voter = new Voter(session)), votes);
}
