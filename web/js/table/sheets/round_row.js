// One round in the list of history.

import { signedDollars } from "../../shared/amounts.js";
import { make } from "../../shared/dom.js";
import { timeOf } from "../../shared/time.js";

/** @import {PlayedRound} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const MOST_NAMED = 7;

/** @param {string} who @param {number} net */
const told = (who, net) => [`${who}\u00a0`, make("span", "net", signedDollars(net))];

/** Everyone's net or, for a crowd, the viewer's, a count and the best. @param {Session} session @param {PlayedRound} played */
function results({ names, me }, { seats, result }) {
  const nets = result.seats.map(({ net }) => net);
  if (seats.length <= MOST_NAMED) return seats.flatMap((seat, place) => told(`${place ? ", " : ""}${names.labelOf(seat)}`, nets[place]));
  const [own, most] = [seats.findIndex(({ player }) => player === me?.id), Math.max(...nets)];
  const counts = Object.entries({ won: 1, lost: -1, "broke even": 0 }).flatMap(([words, sign]) => {
    const count = nets.filter((net) => Math.sign(net) === sign).length;
    return count ? [`${count} ${words}`] : [];
  });
  const level = nets.filter((net) => net === most).length;
  const best = most > 0 ? told(`. Best: ${level > 1 ? `${level} with` : names.labelOf(seats[nets.indexOf(most)])}`, most) : [];
  return [...(own < 0 ? [] : [...told("You", nets[own]), ". "]), counts.join(", "), ...best];
}

/** @param {Session} session @param {PlayedRound} played @param {(round: number) => void} open */
export function makeRoundRow(session, played, open) {
  const { round, at, seats, contest_round } = played;
  session.names.note(seats);
  const sides = seats.some(({ side }) => side) ? ". With side bets" : "";
  const mark = contest_round ? [make("span", "contest-mark", `Contest round ${contest_round}, in chips`)] : [];
  const opener = make("button", "", make("span", "", `Round ${round}`), make("time", "small-print", timeOf(at)), ...mark, make("span", "small-print", ...results(session, played), sides));
  opener.dataset.round = String(round);
  opener.addEventListener("click", () => open(round));
  return make("li", "", opener);
}
