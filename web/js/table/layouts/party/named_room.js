// A party's room, read from its seats.

import { tookEvenMoney } from "../../../shared/cards/even_money.js";
import { SIDE_BETS, sideBetName } from "../../../shared/wording/side_bet_words.js";
import { say } from "../../../shared/wording/words.js";
import { hasBet, yetToBet } from "../../derived/stakes.js";
import { backersByBox, isChoosing, playersOnFelt } from "./hand_groups.js";

/** @import {ToldHand} from "../../../shared/cards/even_money.js" */
/** @import {Move, SeatView, TableView} from "../../../shared/protocol.js" */
/** @import {Member} from "./hand_groups.js" */
/** @import {Reader} from "./room_wording.js" */

/** @typedef {keyof typeof SIGNS} Result */
/** One of several boxes: the hands that its backers hold and, once settled, how they came out. @typedef {{players: number, holdings: ToldHand[][], counts: Record<Result, number>, net: number}} Tally */

/**
 * All that the words ask about a room. A person is null where the state does not say who they are.
 * @typedef {object} Room
 * @property {(state: TableView) => boolean} hasCards of this round or, while bets are made, the last one
 * @property {(state: TableView, move: Move) => (SeatView | null)[]} whoMoved in the last beat
 * @property {(state: TableView, kind: Result) => (SeatView | null)[]} whoCame
 * @property {(state: TableView) => (ToldHand | null)[]} choosing for each box, a hand that is still being played
 * @property {(state: TableView) => {hands: ToldHand[], count: number}[]} holdings with how many hold each
 * @property {(state: TableView) => Tally[]} tallies none where there is only one box
 * @property {(state: TableView) => {seats: (SeatView | null)[], count: number, of: number}} awaited who holds the room up: the seats that are known, how many in all, and out of how many
 * @property {(reader: Reader) => string[]} asides
 */

const SIGNS = { won: 1, even: 0, lost: -1 };
const MOST_NAMED = 3;

/** @param {Member[]} players @param {Result} kind */
const thoseWho = (players, kind) =>
  players.filter(({ stake: { net } }) => net !== null && Math.sign(net) === SIGNS[kind]).map(({ seat }) => seat);

/** @param {Member[]} backers @returns {Tally} */
const tallyOf = (backers) => ({
  players: backers.length,
  holdings: backers.map(({ stake }) => stake.hands),
  counts: {
    won: thoseWho(backers, "won").length,
    even: thoseWho(backers, "even").length,
    lost: thoseWho(backers, "lost").length,
  },
  net: backers.reduce((sum, { stake }) => sum + (stake.net ?? 0), 0),
});

/** @type {Room} */
export const NAMED_ROOM = {
  hasCards: (state) => playersOnFelt(state).length > 0,
  whoMoved: ({ last_beat, seats }, move) => (last_beat?.moves[move] ?? []).map((number) => seats[number]),
  whoCame: (state, kind) => thoseWho(playersOnFelt(state), kind),
  holdings: (state) => playersOnFelt(state).map(({ stake }) => ({ hands: stake.hands, count: 1 })),
  tallies: (state) => backersByBox(state, playersOnFelt(state)).map(tallyOf),

  choosing(state) {
    const players = playersOnFelt(state).filter(({ seat }) => isChoosing(seat));
    return (state.rules.boxes > 1 ? backersByBox(state, players) : [players]).map(
      ([first]) => first?.stake.hands[0] ?? null,
    );
  },

  awaited(state) {
    const isBetting = state.phase === "betting";
    const onTurn = state.seats.filter((seat) => seat?.turn);
    // Those who are away are waited for only when nobody else is.
    const present = onTurn.filter((seat) => !seat?.away);
    const seats = isBetting ? yetToBet(state) : present.length ? present : onTurn;
    const done = state.seats.filter((seat) =>
      isBetting ? hasBet(seat) : state.phase === "insurance" ? seat?.hands.length && !seat.turn : seat?.sealed,
    );
    return { seats, count: seats.length, of: seats.length + done.length };
  },

  /** Whose side bets have hit, who is insured, and how many have no cards. */
  asides({ state, names, seat: own }) {
    if (state.phase === "betting") return [];
    const players = playersOnFelt(state);
    /** @param {(member: Member) => unknown} did @param {"side_hit" | "insured" | "even_money"} subject @param {string} [bet] */
    function about(did, subject, bet = "") {
      const seats = players.filter(did).map(({ seat }) => seat);
      const count = seats.length;
      if (count > MOST_NAMED) return [say(`room.${subject}.some`, { bet, count })];
      const labels = seats.map((seat) =>
        seat.player === own?.player ? say(`room.${subject}.you`) : names.shortLabelOf(seat),
      );
      return count ? [say(`room.${subject}.names`, { bet, names: labels, count })] : [];
    }
    const without = state.seats.filter(Boolean).length - players.length;
    return [
      ...SIDE_BETS.flatMap((bet) => about(({ stake }) => stake.side_wins[bet], "side_hit", sideBetName(bet))),
      ...about(({ stake }) => stake.insurance && !tookEvenMoney(state, stake), "insured"),
      ...about(({ stake }) => tookEvenMoney(state, stake), "even_money"),
      ...(without ? [say("room.not_in_round", { count: without })] : []),
    ];
  },
};
