// The layouts that there are. Nothing outside this folder asks which one a table has.

import { loadModule } from "../../shared/server/on_demand.js";
import { FELT_LAYOUT } from "./felt/felt_layout.js";
import { setUpSeats } from "./felt/seats.js";
import { isLargeParty, isParty, partyLayout } from "./party/party_layout.js";

/** @import {Session} from "../state/session.js" */
/** @import {WaysToPlay} from "../state/ways_to_play.js" */

const PARTY_STYLES = [
  "party/party.css",
  "party/party_room.css",
  "party/party_board.css",
  "party/party_wide.css",
  "party/party_tv.css",
  "party/party_boxes.css",
];

/** @type {WaysToPlay["layoutFor"]} */
export const layoutFor = ({ rules: { turn_order, boxes = 1 }, crowd }) =>
  turn_order === "party" ? partyLayout(boxes, Boolean(crowd)) : FELT_LAYOUT;

/** Each layout draws itself while it is the table's, and clears itself away otherwise. @param {Session} session */
export function setUpLayouts(session) {
  setUpSeats(session);
  const party = session
    .until(() => isParty(session))
    .then(() => loadModule(() => import("./party/party.js"), ...PARTY_STYLES))
    .then(({ setUpParty }) => setUpParty(session));
  session.addScreen(
    () => isParty(session),
    () => party,
  );
  // A large party's first state is a stranger's. Only the socket's has the player's own seat.
  const connected = new Promise((resolve) => session.on("snapshot", resolve));
  session.addScreen(
    () => isLargeParty(session),
    async () => {
      const { Crowd } = await loadModule(() => import("./crowd/crowd.js"), "party/crowd.css");
      const screens = await party;
      screens.crowd = new Crowd(session, screens);
      await connected;
    },
  );
}
