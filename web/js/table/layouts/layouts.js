// The layouts that there are. Nothing outside this folder asks which one a table has.

import { loadModule } from "../../shared/server/on_demand.js";
import { FELT_LAYOUT } from "./felt/felt_layout.js";
import { setUpSeats } from "./felt/seats.js";
import { PARTY_LAYOUT, isParty } from "./party/party_layout.js";

/** @import {Rules} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */
/** @import {Layout, WaysToPlay} from "../state/ways_to_play.js" */

/** @type {Record<Rules["turn_order"], Layout>} */
const LAYOUTS = { seats: FELT_LAYOUT, together: FELT_LAYOUT, party: PARTY_LAYOUT };
const PARTY_STYLES = [
  "party/party.css",
  "party/party_room.css",
  "party/party_board.css",
  "party/party_wide.css",
  "party/party_tv.css",
];

/** @type {WaysToPlay["layoutFor"]} */
export const layoutFor = ({ turn_order }) => LAYOUTS[turn_order];

/** Each layout draws itself while it is the table's, and clears itself away otherwise. @param {Session} session */
export function setUpLayouts(session) {
  setUpSeats(session);
  const loadParty = () => loadModule(() => import("./party/party.js"), ...PARTY_STYLES);
  session.addScreen(
    () => isParty(session),
    async () => (await loadParty()).setUpParty(session),
  );
}
