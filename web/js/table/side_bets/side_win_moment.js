// The moment when side bets hit: one banner, however many won, over words, so that it hides no card.

import { HITS, SIDE_BETS } from "../../languages/en.js";
import { dollars } from "../../shared/amounts.js";
import { byId, make } from "../../shared/dom.js";

/** @import {SideWinEvent, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const MOMENT_MS = 4500;
const CHIPS = [5, 25, 10, 500, 5, 25];

/** @type {Record<string, string>} */
const PAIRS = { suited_pair: "Suited pair", coloured_pair: "Coloured pair", mixed_pair: "Mixed pair" };

/** @param {SideWinEvent[]} wins */
const totalOf = (wins) => wins.reduce((sum, { amount }) => sum + amount, 0);

/** The hits of the one who is named, Pairs first. @param {SideWinEvent[]} wins @param {TableView} state */
function headline(wins, { rule_lines }) {
  const [{ bet, hit }, second] = wins;
  if (second) return `${PAIRS[hit]} and ${HITS[second.hit]}!`;
  const odds = rule_lines.find(({ key }) => key === `side_${bet}`)?.params[hit];
  return `${SIDE_BETS[bet]}: ${HITS[hit]}, ${odds}:1!`;
}

/** The viewer if they won, or else the biggest winner, and then the rest. @param {Session} session @param {SideWinEvent[]} wins @param {TableView} state */
function inWords({ seatNumber, names }, wins, state) {
  const winsOf = (/** @type {number} */ number) => wins.filter(({ seat }) => seat === number);
  const winners = [...new Set(wins.map(({ seat }) => seat))].sort((one, other) => totalOf(winsOf(other)) - totalOf(winsOf(one)));
  const first = winners.includes(seatNumber) ? seatNumber : winners[0];
  const [own, rest] = [totalOf(winsOf(first)), winners.filter((number) => number !== first)];
  /** @param {number} number */
  const nameAt = (number) => names.labelOf(state.seats[number] ?? { player: "", name: "Someone" });
  const others = rest.length ? `, ${rest.length > 1 ? `${rest.length} others` : nameAt(rest[0])} ${dollars(totalOf(wins) - own)}` : "";
  return [headline(winsOf(first), state), `${first === seatNumber ? "You win" : `${nameAt(first)} wins`} ${dollars(own)}${others || " on the side"}`];
}

/** @param {number} value in dollars */
function makeChip(value) {
  const chip = make("span", "chip");
  chip.dataset.dollars = String(value);
  return chip;
}

/** @param {Session} session */
export function showSideWins(session) {
  const moment = session.onScreen.sideWins;
  // A party's TV lays it over its headline, in the felt.
  const banner = byId(session.isTv ? "felt" : "room").appendChild(Object.assign(make("div"), { id: "side-win" }));
  banner.setAttribute("role", "status");

  /** @param {TableView} state */
  function show(state) {
    const wins = moment.wins.splice(0);
    const [hit, winners] = inWords(session, wins, state);
    banner.replaceChildren(make("div", "", ...CHIPS.map(makeChip), make("b", "", hit), make("p", "", winners)));
    if (session.isTv || wins.some(({ seat }) => seat === session.seatNumber)) session.speaker.play("win");
    clearTimeout(moment.ending);
    moment.ending = setTimeout(() => banner.replaceChildren(), MOMENT_MS);
  }

  session.on("event", ({ event, after }) => {
    // A deal's wins are all shown in one go, so they are in by the next microtask.
    if (event.type === "side_win" && !document.hidden && moment.wins.push(event) === 1) queueMicrotask(() => show(after));
  });
}
