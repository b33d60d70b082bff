// Who is up and who is down in cash play, with a recap.

import { namesInWords } from "../../../results/result_words.js";
import { byId, drawLines, drawList, make, setText } from "../../../shared/dom/dom.js";
import { makeName } from "../../../shared/people/nameplate.js";
import { dollars, say } from "../../../shared/wording/words.js";
import { cutWords, drawNet } from "./following_standings.js";

/** @import {Period} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

const MOST_NAMED = 30;

/** @param {Period} period @param {Session} session */
function recap(period, session) {
  const { rounds, house, players } = period;
  if (!rounds) return [say("recap.no_rounds")];
  /** @param {"net" | "best_round" | "blackjacks" | "refills"} total */
  function leaders(total) {
    const most = Math.max(...players.map((row) => row[total]));
    const level = players.filter((row) => row[total] === most);
    // The rows are in the order of their nets, so one that was cut off may lead in anything else, or be level.
    if (cutWords(period) && (total !== "net" || level.length === players.length)) return [];
    const names =
      level.length > MOST_NAMED ? namesInWords(level, session.names) : level.map((row) => session.names.labelOf(row));
    return most > 0
      ? [say(`recap.${total}${level.length > 1 ? "_tied" : ""}`, { names, amount: most, count: most })]
      : [];
  }
  return [
    say(`recap.house_${house > 0 ? "up" : house < 0 ? "down" : "even"}`, { count: rounds, amount: Math.abs(house) }),
    ...leaders("net"),
    ...leaders("best_round"),
    ...leaders("blackjacks"),
    ...leaders("refills"),
  ];
}

/** @param {Session} session @param {Period} period */
export function drawCashStandings(session, period) {
  const makeRow = () => make("tr", "", make("td", "", makeName()), make("td"), make("td"), make("td", "net"));
  drawList(byId("standing-rows"), period.players, makeRow, (row, standing) => {
    drawNet(row, standing, session);
    row.classList.toggle("own-row", standing.player === session.followed);
    setText(row.children[1], dollars(standing.bought_in));
    setText(row.children[2], String(standing.refills));
  });
  setText(byId("standings-more"), cutWords(period));
  drawLines(byId("recap"), recap(period, session));
}
