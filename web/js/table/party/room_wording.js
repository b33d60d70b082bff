// What the room has done and is waiting for, in a line each.

import { SIDE_BETS } from "../../languages/en.js";
import { yetToBet } from "../controls/bet_form.js";
import { cardName, totalWords } from "../felt/card_wording.js";
import { hasBet, isChoosing } from "./hand_groups.js";

/** @import {Move, SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Names} from "../state/names.js" */
/** @import {Member} from "./hand_groups.js" */

/** A session, as far as words need one. @typedef {{state: TableView, names: Names, seat: SeatView | null}} Reader */
/** Some of the room. `kind` is a move, or how the round went. @typedef {{kind: string, count: number, words: string}} Share */

/** @type {[Move, string][]} */
const DEEDS = [["hit", "hit"], ["stand", "stood"], ["double", "doubled"], ["split", "split"], ["surrender", "surrendered"]];
/** @type {[string, number, string][]} */
const FORTUNES = [["won", 1, "won"], ["even", 0, "broke even"], ["lost", -1, "lost"]];
const LONGEST_NAME = 14;

/** Isolated, so that a right-to-left name does not turn the line around. @param {Reader} reader @param {SeatView} seat */
function shortName({ names, seat: own }, seat) {
  if (seat.player === own?.player) return "you";
  const letters = [...names.nameOf(seat)];
  const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 2).join("").trim()}…` : letters.join("");
  return `\u2068${name}\u2069 ${names.tagOf(seat)}`.trim();
}

/** By name up to `most`, and otherwise by number. @param {Reader} reader @param {(SeatView | null)[]} seats @param {number} most */
function who(reader, seats, most) {
  const named = seats.length > most ? [] : seats.flatMap((seat) => (seat ? [shortName(reader, seat)] : []));
  return named.length === seats.length ? new Intl.ListFormat("en-GB").format(named) : String(seats.length);
}

/** @param {Reader} reader @param {[string, (SeatView | null)[], string][]} parts @returns {Share[]} */
function sharesOf(reader, parts) {
  const taken = parts.filter(([, seats]) => seats.length);
  return taken.map(([kind, seats, deed], place) => {
    const words = `${taken.length === 1 && seats.length > 1 ? (seats.length > 2 ? `all ${seats.length}` : "both") : who(reader, seats, 1)} ${deed}`;
    return { kind, count: seats.length, words: place ? words : words.replace(/^[a-z]/, (letter) => letter.toUpperCase()) };
  });
}

/** "8 hit", "3 stood", "Dev doubled". @param {Reader} reader */
export function beatShares(reader) {
  const { last_beat, seats } = reader.state;
  return sharesOf(reader, DEEDS.map(([move, deed]) => [move, (last_beat?.moves[move] ?? []).map((number) => seats[number]), deed]));
}

/** Empty until the round is settled. @param {Reader} reader @param {Member[]} players */
export function resultShares(reader, players) {
  const whose = (/** @type {number} */ sign) => players.filter(({ stake: { net } }) => net !== null && Math.sign(net) === sign).map(({ seat }) => seat);
  return sharesOf(reader, FORTUNES.map(([kind, sign, deed]) => [kind, whose(sign), deed]));
}

/** @param {Share[]} shares */
export const sharesInWords = (shares) => shares.map(({ words }) => words).join(", ");

/** The headline while there are no shares to tell. @param {Reader} reader @param {Member[]} players */
export function situation({ state }, players) {
  if (!state.seats.some(Boolean)) return "Everyone plays the same cards";
  if (state.phase === "betting") return state.contest && state.contest.played + 1 === state.contest.rounds ? "Last round. Place your bets" : "Place your bets";
  if (state.phase === "insurance") return "The dealer shows an ace. Insurance?";
  const [hand] = players.find(({ seat }) => isChoosing(seat))?.stake.hands ?? [];
  if (!hand) return state.dealer.total === null ? "Dealing" : "The dealer plays";
  const upcard = cardName(state.dealer.cards[0]).split(" ")[0];
  return `${totalWords(hand).replace("soft", "Soft")} against ${["ace", "8"].includes(upcard) ? "an" : "a"} ${upcard}. Who dares?`;
}

/** Who holds the room up, and out of how many. @param {TableView} state */
export function awaited(state) {
  const isBetting = state.phase === "betting";
  const onTurn = state.seats.filter((seat) => seat?.turn);
  // Those who are away are waited for only when nobody else is.
  const present = onTurn.filter((seat) => !seat?.away);
  const seats = isBetting ? yetToBet(state) : present.length ? present : onTurn;
  const done = state.seats.filter((seat) => (isBetting ? hasBet(seat) : state.phase === "insurance" ? seat?.hands.length && !seat.turn : seat?.sealed));
  return { seats, of: seats.length + done.length };
}

/** @param {Reader} reader */
export function waitingWords(reader) {
  const { state } = reader;
  const { seats, of } = awaited(state);
  const deed = state.phase === "betting" ? "bet" : "choose";
  if (state.paused) return "The host has paused the game";
  if (!state.seats.some(Boolean)) return "Waiting for players";
  if (state.contest?.status === "finished" && state.phase === "betting") return "The contest is over";
  if (seats.length > 2) return `${seats.length} of ${of} yet to ${deed}`;
  if (seats.length) return `Waiting for ${who(reader, seats, 2)} to ${deed}`;
  if (state.phase === "betting") return "Waiting for a bet";
  if (state.phase !== "result") return state.dealer.total === null ? "" : "The dealer plays";
  const { blackjack, total } = state.dealer;
  return blackjack ? "The dealer has blackjack" : (total ?? 0) > 21 ? "The dealer busts" : `The dealer has ${total}`;
}

/** Whose side bets have hit, who is insured, and how many have no cards. @param {Reader} reader @param {Member[]} players @returns {string[]} */
export function asides(reader, players) {
  /** @param {(member: Member) => unknown} did @param {(people: string) => string} tell */
  function about(did, tell) {
    const seats = players.filter(did).map(({ seat }) => seat);
    return seats.length ? [tell(who(reader, seats, 3))] : [];
  }
  const { seats, phase } = reader.state;
  const without = phase === "betting" ? 0 : seats.filter(Boolean).length - players.length;
  return [
    ...Object.entries(SIDE_BETS).flatMap(([bet, title]) => about(({ stake }) => stake.side_wins[bet], (people) => `★ ${title} hit for ${people}`)),
    ...about(({ stake }) => stake.insurance, (people) => `Insured: ${people}`),
    ...(without ? [`${without} not in this round`] : []),
  ];
}
