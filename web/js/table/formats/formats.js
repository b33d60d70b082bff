// The formats that there are. Nothing outside this folder asks which one a table has.

import { loadModule } from "../../shared/server/on_demand.js";
import { CASH_FORMAT } from "./cash_format.js";
import { CONTEST_FORMAT } from "./contest/contest_format.js";

/** @import {Session} from "../state/session.js" */
/** @import {WaysToPlay} from "../state/ways_to_play.js" */

const STYLES = ["contest/contest.css", "contest/contest_stage.css", "contest/contest_wide.css"];

/** @type {WaysToPlay["formatFor"]} */
export const formatFor = ({ contest }) => (contest ? CONTEST_FORMAT : CASH_FORMAT);

/** Cash play needs a screen of its own only for the podium of a night. @param {Session} session */
export function setUpFormats(session) {
  const styles = session.isTv ? [...STYLES, "party/party_board.css"] : STYLES;
  const load = () => loadModule(() => import("./format_screens.js"), ...styles);
  session.addScreen(
    () => session.latest.contest || session.latest.result,
    async () => (await load()).setUpFormatScreens(session),
  );
}
