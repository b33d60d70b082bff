// Who is up and who is down: the dialog with its recap, and the board on the TV.

import { dollars, signedDollars, toneOf } from "../../shared/amounts.js";
import { request } from "../../shared/api.js";
import { setUpSheet } from "../../shared/dialogs.js";
import { byId, drawLines, drawList, make, messageOf, setText, within } from "../../shared/dom.js";
import { drawName, labelOf, makeName, noteNames } from "../state/names.js";
import { setUpReview } from "./decision_review.js";

/** @import {Period, Standing, Standings} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

const NIGHT_GAP_MS = 6 * 60 * 60_000;
const ROWS_ON_TV = 7;

/**
 * Load the standings now, and again when the money on the screen has moved.
 * @param {Session} session @param {() => boolean} wanted @param {(standings: Standings) => void} draw @param {(problem: string) => void} report
 */
function follow(session, wanted, draw, report) {
  let asked = 0;
  let loadedFor = "";
  async function load() {
    const mine = ++asked;
    try {
      /** @type {Standings} */
      const standings = await request(`api/tables/${session.code}/standings`);
      noteNames(standings.night.players);
      if (mine === asked) draw(standings);
    } catch (error) {
      loadedFor = "";
      report(messageOf(error));
    }
  }
  session.on("change", () => {
    const state = session.state;
    if (!state || !wanted() || state.phase === "playing" || state.phase === "insurance") return;
    const moment = JSON.stringify([state.round + Number(state.phase === "result"), state.seats.map((seat) => seat && [seat.name, seat.stack + (state.phase === "betting" ? seat.bet : 0)])]);
    if (loadedFor !== (loadedFor = moment)) load();
  });
  return load;
}

/** @param {Session} session @param {Standings} standings */
const nightName = (session, { last_played }) => (last_played && session.now() - last_played >= NIGHT_GAP_MS ? "Last night played" : "Tonight");

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Period} period */
function recap({ rounds, house, players }) {
  if (!rounds) return ["No round has been played yet."];
  /** @param {"net" | "best_round" | "blackjacks" | "refills"} total @param {(leader: Standing) => string} tell */
  function most(total, tell) {
    const leader = players.reduce((best, row) => (row[total] > best[total] ? row : best));
    return leader[total] > 0 ? [`${labelOf(leader)} ${tell(leader)}.`] : [];
  }
  return [
    `After ${counted(rounds, "round")}, the house is ${house ? `${house > 0 ? "up" : "down"} ${dollars(Math.abs(house))}` : "even"}.`,
    ...most("net", (leader) => `leads, up ${dollars(leader.net)}`),
    ...most("best_round", (leader) => `had the best round, winning ${dollars(leader.best_round)}`),
    ...most("blackjacks", (leader) => `won with ${counted(leader.blackjacks, "blackjack")}`),
    ...most("refills", (leader) => `took ${counted(leader.refills, "refill")}`),
  ];
}

/** @param {HTMLElement} row @param {Standing} standing */
function drawNet(row, standing) {
  drawName(row, standing);
  within(row, ".net").className = `net ${toneOf(standing.net)}`;
  setText(within(row, ".net"), signedDollars(standing.net));
}

/**
 * A dialog that shows tonight or all time, and keeps up with play while it is open.
 * @param {Session} session @param {string} id @param {(period: Period, standings: Standings) => void} drawPeriod
 */
export function setUpPeriodSheet(session, id, drawPeriod) {
  const sheet = setUpSheet(id, () => load());
  const [tonight, always] = sheet.querySelectorAll(".periods button");
  /** @type {Standings | null} */
  let latest = null;
  let allTime = false;

  /** @param {Standings | null} standings */
  function draw(standings) {
    tonight.setAttribute("aria-pressed", String(!allTime));
    always.setAttribute("aria-pressed", String(allTime));
    if (!(latest = standings)) return;
    const period = allTime ? latest.all_time : latest.night;
    noteNames(period.players);
    setText(tonight, nightName(session, latest));
    drawPeriod(period, latest);
  }

  const load = follow(session, () => sheet.open, draw, (problem) => setText(within(sheet, ".problem"), problem));
  for (const choice of [tonight, always]) {
    choice.addEventListener("click", () => {
      allTime = choice === always;
      draw(latest);
    });
  }
}

/** @param {Session} session */
export function setUpStandings(session) {
  const makeRow = () => make("tr", "", make("td", "", makeName()), make("td"), make("td"), make("td", "net"));
  const reviewPeriod = setUpReview(session);
  setUpPeriodSheet(session, "standings", (period, { all_time }) => {
    reviewPeriod(period === all_time);
    drawList(byId("standing-rows"), period.players, makeRow, (row, standing) => {
      drawNet(row, standing);
      setText(row.children[1], dollars(standing.bought_in));
      setText(row.children[2], String(standing.refills));
    });
    drawLines(byId("recap"), recap(period));
  });
}

/** @param {Session} session */
export function setUpTvStandings(session) {
  const board = byId("tv-standings");
  const [title, list] = [board.appendChild(make("h2")), board.appendChild(make("ol"))];
  /** @param {Standings} standings */
  function draw(standings) {
    board.hidden = !standings.night.players.length;
    setText(title, nightName(session, standings));
    drawList(list, standings.night.players.slice(0, ROWS_ON_TV), () => make("li", "", makeName(), make("b", "net")), drawNet);
  }
  // A TV has nobody to read an error, and tries again at the next change.
  follow(session, () => true, draw, () => {})();
}
