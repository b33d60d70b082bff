// One round in the list of history.

import { make } from "../../../shared/dom/dom.js";
import { timeOf } from "../../../shared/wording/time.js";
import { say, sayWithNodes, signedDollars } from "../../../shared/wording/words.js";
import { boxLetter } from "../../derived/boxes.js";
import { peopleIn } from "./past_seats.js";

/** @import {Named} from "../../../shared/people/names.js" */
/** @import {PlayedRound} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

const MOST_NAMED = 7;

/** @param {number} net */
const makeNet = (net) => make("span", "net", signedDollars(net));

/** @param {(Node | string)[][]} parts @param {string} between */
const joined = (parts, between) => parts.flatMap((part, place) => (place ? [between, ...part] : part));

/** Everyone's net or, for a crowd, the viewer's, a count and the best, as sentences. @param {Session} session @param {PlayedRound} played */
function results({ names, me }, { seats, result, alike, rules }) {
  const nets = result.seats.map(({ net }) => net);
  const netOf = (/** @type {Named} */ seat, /** @type {number} */ place) =>
    sayWithNodes("history.net", { name: names.labelOf(seat), net: makeNet(nets[place]) });
  if (!alike && seats.length <= MOST_NAMED) return [joined(seats.map(netOf), ", ")];
  const [own, most] = [seats.findIndex(({ player }) => player === me?.id), Math.max(...nets)];
  const counts = /** @type {const} */ (["won", "lost", "even"]).flatMap((outcome) => {
    const those = result.seats.filter(({ net }) => (net > 0 ? "won" : net < 0 ? "lost" : "even") === outcome);
    const count = peopleIn(those, { alike });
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
    // An excerpt has one seat for all who played alike. Their stakes differ, and side bets can turn a result around.
    [alike && rules.side_bets ? say("players", { count: peopleIn(seats, { alike }) }) : counts.join(", ")],
    ...(most > 0 && !alike ? [best] : []),
  ];
}

/** @param {Session} session @param {PlayedRound} played @param {(round: number) => void} open */
export function makeRoundRow(session, played, open) {
  const { round, at, seats, contest_round } = played;
  session.names.note(seats);
  const sides = seats.some(({ side }) => side) ? [[say("history.side_bets")]] : [];
  const box = seats.find(({ player }) => player === session.me?.id)?.box;
  const pick = typeof box === "number" ? [[say("history.your_box", { letter: boxLetter(box) })]] : [];
  const opener = make("button", { "data-round": String(round), onclick: () => open(round) });
  opener.append(
    make("span", "", say("history.round", { round: String(round) })),
    make("time", "small-print", timeOf(at)),
  );
  if (contest_round)
    opener.append(make("span", "contest-mark", say("history.contest_round", { round: contest_round })));
  opener.append(
    make("span", "small-print", ...joined([...results(session, played), ...pick, ...sides], say("history.full_stop"))),
  );
  return make("li", "", opener);
}
