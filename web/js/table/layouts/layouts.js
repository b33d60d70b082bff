// The layouts that there are. Nothing outside this folder asks which one a table has.

import { loadModule } from "../../shared/server/on_demand.js";
import { FELT_LAYOUT } from "./felt/felt_layout.js";
import { setUpSeats } from "./felt/seats.js";
import { isParty, partyLayout } from "./party/party_layout.js";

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
export const layoutFor = ({ turn_order, boxes = 1 }) => (turn_order === "party" ? partyLayout(boxes) : FELT_LAYOUT);

/** Each layout draws itself while it is the table's, and clears itself away otherwise. @param {Session} session */
export function setUpLayouts(session) {
  setUpSeats(session);
  const loadParty = () => loadModule(() => import("./party/party.js"), ...PARTY_STYLES);
  session.addScreen(
    () => isParty(session),
    async () => (await loadParty()).setUpParty(session),
  );
}
