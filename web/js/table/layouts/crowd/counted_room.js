// A large party's room, read from its counts.

import { say } from "../../../shared/wording/words.js";
import { NAMED_ROOM } from "../party/named_room.js";

/** @import {ToldHand} from "../../../shared/cards/even_money.js" */
/** @import {BoxView, GroupHand, TableView} from "../../../shared/protocol.js" */
/** @import {Room} from "../party/named_room.js" */

const COUNTED_AS = /** @type {const} */ ({ won: "won", even: "pushed", lost: "lost" });

/** A group's hand is many people's, and so has no stake. @param {GroupHand} hand @returns {ToldHand} */
export const asTold = (hand) => ({ ...hand, bet: 0, net: null, surrendered: false });

/** @param {TableView} state */
const boxesIn = ({ crowd }) => crowd?.boxes ?? [];

/** @param {TableView} state @param {(box: BoxView) => number} countOf */
const inAll = (state, countOf) => boxesIn(state).reduce((sum, box) => sum + countOf(box), 0);

/** @param {number} count */
const unnamed = (count) => Array.from({ length: count }, () => null);

/** @type {Room} */
export const COUNTED_ROOM = {
  hasCards: (state) => Boolean(state.last_round) || inAll(state, ({ players }) => players) > 0,
  whoMoved: (state, move) => unnamed(inAll(state, ({ moves }) => moves[move] ?? 0)),
  whoCame: (state, kind) => unnamed(inAll(state, (box) => box[COUNTED_AS[kind]])),
  choosing: (state) =>
    boxesIn(state).map(({ groups }) => groups.find(({ done }) => !done)?.hands.map(asTold)[0] ?? null),
  holdings: (state) =>
    boxesIn(state).flatMap(({ groups }) => groups.map(({ hands, count }) => ({ hands: hands.map(asTold), count }))),
  tallies: (state) =>
    (state.rules.boxes > 1 ? boxesIn(state) : []).map(({ players, groups, won, pushed, lost, net }) => ({
      players,
      holdings: groups.map(({ hands }) => hands.map(asTold)),
      counts: { won, even: pushed, lost },
      net,
    })),
  awaited(state) {
    const { waiting = 0, ready = 0 } = state.crowd ?? {};
    // Someone who is away may be the only one on turn among the seats shown, but not in the room.
    const seats = NAMED_ROOM.awaited(state).seats.filter((seat) => !seat?.away);
    return { seats, count: waiting, of: waiting + ready };
  },
  asides({ state }) {
    if (state.phase === "betting") return [];
    const without = (state.crowd?.seated ?? 0) - inAll(state, ({ players }) => players);
    const staked = say("crowd.staked", { amount: inAll(state, ({ bet }) => bet) });
    return without > 0 ? [staked, say("room.not_in_round", { count: without })] : [staked];
  },
};
