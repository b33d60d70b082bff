// One round in the list of history.

import { make } from "../../shared/dom.js";
import { timeOf } from "../../shared/time.js";
import { say, sayWithNodes, signedDollars } from "../../shared/wording/words.js";

/** @import {PlayedRound} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const MOST_NAMED = 7;

/** @param {number} net */
const makeNet = (net) => make("span", "net", signedDollars(net));

/** @param {(Node | string)[][]} parts @param {string} between */
const joined = (parts, between) => parts.flatMap((part, place) => (place ? [between, ...part] : part));

/** Everyone's net or, for a crowd, the viewer's, a count and the best, as sentences. @param {Session} session @param {PlayedRound} played */
function results({ names, me }, { seats, result }) {
  const nets = result.seats.map(({ net }) => net);
  if (seats.length <= MOST_NAMED)
    return [
      joined(
        seats.map((seat, place) =>
          sayWithNodes("history.net", { name: names.labelOf(seat), net: makeNet(nets[place]) }),
        ),
        ", ",
      ),
    ];
  const [own, most] = [seats.findIndex(({ player }) => player === me?.id), Math.max(...nets)];
  const counts = /** @type {const} */ ([
    ["won", 1],
    ["lost", -1],
    ["even", 0],
  ]).flatMap(([outcome, sign]) => {
    const count = nets.filter((net) => Math.sign(net) === sign).length;
    return count ? [say(`history.count_${outcome}`, { count })] : [];
  });
  const level = nets.filter((net) => net === most).length;
  const net = makeNet(most);
  const best =
    level > 1
      ? sayWithNodes("history.best_tied", { count: level, net })
      : sayWithNodes("history.best", { name: names.labelOf(seats[nets.indexOf(most)]), net });
  return [
    ...(own < 0 ? [] : [sayWithNodes("history.your_net", { net: makeNet(nets[own]) })]),
    [counts.join(", ")],
    ...(most > 0 ? [best] : []),
  ];
}

/** @param {Session} session @param {PlayedRound} played @param {(round: number) => void} open */
export function makeRoundRow(session, played, open) {
  const { round, at, seats, contest_round } = played;
  session.names.note(seats);
  const sides = seats.some(({ side }) => side) ? [[say("history.side_bets")]] : [];
  const summary = make(
    "span",
    "small-print",
    ...joined([...results(session, played), ...sides], say("history.full_stop")),
  );
  const mark = contest_round
    ? [make("span", "contest-mark", say("history.contest_round", { round: contest_round }))]
    : [];
  const opener = make(
    "button",
    "",
    make("span", "", say("history.round", { round: String(round) })),
    make("time", "small-print", timeOf(at)),
    ...mark,
    summary,
  );
  opener.dataset.round = String(round);
  opener.addEventListener("click", () => open(round));
  return make("li", "", opener);
}
