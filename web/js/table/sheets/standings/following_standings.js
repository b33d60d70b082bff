// Who is up and who is down: following the standings.

import { drawAmount, messageOf } from "../../../shared/dom/dom.js";
import { drawName } from "../../../shared/people/nameplate.js";
import { request } from "../../../shared/server/api.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { say, signedDollars } from "../../../shared/wording/words.js";

/** @import {Period, Standing, Standings} from "../../../shared/protocol.js" */
/** @import {StandingsState} from "../../state/display_state.js" */
/** @import {Session} from "../../state/session.js" */

// The server gives no more rows at a time.
const ROWS_A_PAGE = 200;

/** Empty unless the rows may be only the first of many. @param {Period} period */
export const cutWords = ({ players }) =>
  players.length < ROWS_A_PAGE ? "" : say("crowd.first_rows", { count: ROWS_A_PAGE });

/**
 * Load the standings once they are wanted, and again when the money on the screen has moved.
 * @param {Session} session @param {StandingsState} shown @param {() => boolean} wanted @param {() => void} draw @param {(problem: string) => void} report
 */
export function followStandings(session, shown, wanted, draw, report) {
  async function load() {
    const isLatest = shown.loading.begin();
    try {
      const standings = await request("GET api/tables/{code}/standings", { code: session.code });
      // They may count a round whose cards are still coming onto the screen.
      await new Promise((resolve) => session.playback.afterwards(() => resolve(null)));
      if (!isLatest()) return;
      session.names.noteCurrent([...standings.all_time.players, ...standings.night.players]);
      session.names.noteAvatars(standings.avatars);
      report("");
      shown.latest = standings;
      draw();
    } catch (error) {
      shown.loadedFor = "";
      report(messageOf(error));
    }
  }
  session.on("change", () => {
    const state = session.state;
    if (!wanted()) return;
    if (shown.latest && (state.phase === "playing" || state.phase === "insurance")) return;
    const moment = JSON.stringify([
      state.round + Number(state.phase === "result"),
      state.hidden_names,
      state.seats.map((seat) => seat && [seat.name, seat.stack + (state.phase === "betting" ? seat.bet : 0)]),
    ]);
    if (shown.loadedFor !== (shown.loadedFor = moment)) load();
  });
  return load;
}

/** @param {Standings} standings */
export const nightName = ({ night_is_over }) => say(night_is_over ? "standings.last_night" : "standings.tonight");

/** @param {HTMLElement} row @param {Standing} standing @param {Session} session */
export function drawNet(row, standing, session) {
  drawName(row, standing, session.names);
  drawAmount(row, "net", signedDollars(standing.net), toneOf(standing.net));
}
