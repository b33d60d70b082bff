// Who is up and who is down: the dialog with its recap.

import { dollars, signedDollars, toneOf } from "../../shared/amounts.js";
import { request } from "../../shared/api.js";
import { setUpSheet } from "../../shared/dialogs.js";
import { byId, drawLines, drawList, make, messageOf, setText, within } from "../../shared/dom.js";
import { drawName, makeName } from "../felt/nameplate.js";
import { setUpReview } from "./decision_review.js";

/** @import {Period, Standing, Standings} from "../../shared/protocol.js" */
/** @import {StandingsState} from "../state/display_state.js" */
/** @import {Session} from "../state/session.js" */

const NIGHT_GAP_MS = 6 * 60 * 60_000;

/**
 * Load the standings now, and again when the money on the screen has moved.
 * @param {Session} session @param {StandingsState} shown @param {() => boolean} wanted @param {() => void} draw @param {(problem: string) => void} report
 */
export function follow(session, shown, wanted, draw, report) {
  async function load() {
    const isLatest = shown.loading.begin();
    try {
      const standings = await request("GET api/tables/{code}/standings", { code: session.code });
      if (!isLatest()) return;
      session.names.noteCurrent([...standings.all_time.players, ...standings.night.players]);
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
    // A name that has been hidden cannot wait for the round to end.
    if (shown.hiddenNames !== (shown.hiddenNames = state.hidden_names.join())) draw();
    if (state.phase === "playing" || state.phase === "insurance") return;
    const moment = JSON.stringify([state.round + Number(state.phase === "result"), state.hidden_names, state.seats.map((seat) => seat && [seat.name, seat.stack + (state.phase === "betting" ? seat.bet : 0)])]);
    if (shown.loadedFor !== (shown.loadedFor = moment)) load();
  });
  return load;
}

/** @param {Session} session @param {Standings} standings */
export const nightName = (session, { last_played }) => (last_played && session.connection.now() - last_played >= NIGHT_GAP_MS ? "Last night played" : "Tonight");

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

/** @param {HTMLElement} row @param {Standing} standing @param {Session} session */
export function drawNet(row, standing, session) {
  drawName(row, standing, session.names);
  within(row, ".net").className = `net ${toneOf(standing.net)}`;
  setText(within(row, ".net"), signedDollars(standing.net));
}

/**
 * A dialog that shows tonight or all time, and keeps up with play while it is open.
 * @param {Session} session @param {"standings" | "ledger"} id @param {(period: Period, standings: Standings) => void} drawPeriod
 */
export function setUpPeriodSheet(session, id, drawPeriod) {
  const sheet = setUpSheet(id, () => load());
  const [tonight, always] = sheet.querySelectorAll(".periods button");
  const shown = session.sheets[id];

  function draw() {
    const { latest, allTime } = shown;
    tonight.setAttribute("aria-pressed", String(!allTime));
    always.setAttribute("aria-pressed", String(allTime));
    if (!latest) return;
    const period = allTime ? latest.all_time : latest.night;
    setText(tonight, nightName(session, latest));
    drawPeriod(period, latest);
  }

  const load = follow(session, shown, () => sheet.open, draw, (problem) => setText(within(sheet, ".problem"), problem));
  for (const choice of [tonight, always]) {
    choice.addEventListener("click", () => {
      shown.allTime = choice === always;
      draw();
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
      drawNet(row, standing, session);
      setText(row.children[1], dollars(standing.bought_in));
      setText(row.children[2], String(standing.refills));
    });
    drawLines(byId("recap"), recap(period, session));
  });
}
