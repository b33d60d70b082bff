// Who is up and who is down in cash play, with a recap.

import { dollars } from "../../shared/amounts.js";
import { byId, drawLines, drawList, make, setText } from "../../shared/dom.js";
import { makeName } from "../felt/nameplate.js";
import { drawNet } from "../sheets/standings.js";

/** @import {Period} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Period} period @param {Session} session */
function recap({ rounds, house, players }, session) {
  if (!rounds) return ["No round has been played yet."];
  /** @param {"net" | "best_round" | "blackjacks" | "refills"} total @param {(most: number, isTie: boolean) => string} tell */
  function leaders(total, tell) {
    const most = Math.max(...players.map((row) => row[total]));
    const names = players.filter((row) => row[total] === most).map((row) => session.names.labelOf(row));
    return most > 0 ? [`${new Intl.ListFormat("en").format(names)} ${tell(most, names.length > 1)}${names.length > 1 ? " each" : ""}.`] : [];
  }
  return [
    `After ${counted(rounds, "round")}, the house is ${house ? `${house > 0 ? "up" : "down"} ${dollars(Math.abs(house))}` : "even"}.`,
    ...leaders("net", (most, isTie) => `${isTie ? "share the lead" : "leads"}, up ${dollars(most)}`),
    ...leaders("best_round", (most) => `had the best round, winning ${dollars(most)}`),
    ...leaders("blackjacks", (most) => `won with ${counted(most, "blackjack")}`),
    ...leaders("refills", (most) => `took ${counted(most, "refill")}`),
  ];
}

/** @param {Session} session @param {Period} period */
export function drawCashStandings(session, period) {
  const makeRow = () => make("tr", "", make("td", "", makeName()), make("td"), make("td"), make("td", "net"));
  drawList(byId("standing-rows"), period.players, makeRow, (row, standing) => {
    drawNet(row, standing, session);
    row.classList.toggle("own-row", standing.player === session.me?.id);
    setText(row.children[1], dollars(standing.bought_in));
    setText(row.children[2], String(standing.refills));
  });
  drawLines(byId("recap"), recap(period, session));
}
