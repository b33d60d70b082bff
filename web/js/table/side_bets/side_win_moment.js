// The moment when side bets hit: one banner, however many won. It lies over words that it repeats, so it hides no card, button or turn.

import { makeChip } from "../../shared/cards/chips.js";
import { byId, make } from "../../shared/dom/dom.js";
import { hitName, sideBetName } from "../../shared/wording/side_bet_words.js";
import { say, sayIfKnown } from "../../shared/wording/words.js";
import { announce } from "../notices/announcements.js";

/** @import {SideWinEvent, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const MOMENT_MS = 4500;
const CHIPS = [5, 25, 10, 500, 5, 25];

/** @param {SideWinEvent[]} wins */
const totalOf = (wins) => wins.reduce((sum, { amount }) => sum + amount, 0);

/** The hits of the one who is named, Pairs first. @param {SideWinEvent[]} wins @param {TableView} state */
function headline(wins, { rule_lines }) {
  const [{ bet, hit }, second] = wins;
  const both = second && sayIfKnown(`side.${hit}_and`, { hit: hitName(second.hit) });
  if (both) return both;
  const odds = rule_lines.find(({ key }) => key === `side_${bet}`)?.params[hit];
  return say("side.one_hit", { bet: sideBetName(bet), hit: hitName(hit), odds: Number(odds) });
}

/** The viewer if they won, or else the biggest winner, and then the rest. @param {Session} session @param {SideWinEvent[]} wins @param {TableView} state */
function inWords({ seatNumber, names }, wins, state) {
  const winsOf = (/** @type {number} */ number) => wins.filter(({ seat }) => seat === number);
  const winners = [...new Set(wins.map(({ seat }) => seat))].sort(
    (one, other) => totalOf(winsOf(other)) - totalOf(winsOf(one)),
  );
  const first = winners.includes(seatNumber) ? seatNumber : winners[0];
  const [own, rest] = [totalOf(winsOf(first)), winners.filter((number) => number !== first)];
  /** @param {number} number */
  const nameAt = (number) => names.labelOf(state.seats[number] ?? { player: "", name: say("side.someone") });
  const key = first === seatNumber ? "side.you_win" : "side.wins";
  const params = {
    name: nameAt(first),
    amount: own,
    other: rest.length ? nameAt(rest[0]) : "",
    count: rest.length,
    rest: totalOf(wins) - own,
  };
  return [
    headline(winsOf(first), state),
    say(rest.length ? `${key}_with_${rest.length > 1 ? "others" : "name"}` : key, params),
  ];
}

/** @param {Session} session */
export function showSideWins(session) {
  const moment = session.onScreen.sideWins;
  // A player's lies over their row of side bets. A watcher has only the marks at the seats.
  const banner = make("div", { id: "side-win" });
  (session.isTv ? byId("felt") : document.getElementById("side-bets"))?.append(banner);
  const end = () => banner.replaceChildren();

  /** @param {TableView} state */
  function show(state) {
    const wins = moment.wins.splice(0);
    const [hit, winners] = inWords(session, wins, state);
    announce(`${hit} ${winners}`);
    // A result has news of its own, and the betting has buttons in that row.
    if (["result", "betting"].includes(session.state.phase)) return;
    banner.replaceChildren(
      make("div", "", ...CHIPS.map((value) => makeChip(value)), make("b", "", hit), make("p", "", winners)),
    );
    if (session.isTv || wins.some(({ seat }) => seat === session.seatNumber)) session.speaker.play("win");
    clearTimeout(moment.ending);
    moment.ending = setTimeout(end, MOMENT_MS);
  }

  session.on("event", ({ event, after }) => {
    if (event.type === "settle") end();
    // Where only some seats are shown, their wins would pass for all that there are.
    if (event.type !== "side_win" || !(session.layout.showsEveryone || event.seat === session.seatNumber)) return;
    // A deal's wins are all shown in one go, so they are in by the next microtask.
    if (!document.hidden && moment.wins.push(event) === 1) queueMicrotask(() => show(after));
  });
}
