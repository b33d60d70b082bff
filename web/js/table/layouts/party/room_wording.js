// What the room has done and is waiting for, in a line each.

import { outcomeWords, printedRank, totalWords } from "../../../shared/cards/card_wording.js";
import { tookEvenMoney } from "../../../shared/cards/even_money.js";
import { SIDE_BETS, sideBetName } from "../../../shared/wording/side_bet_words.js";
import { say } from "../../../shared/wording/words.js";
import { boxName } from "../../derived/boxes.js";
import { hasBet, yetToBet } from "../../derived/stakes.js";
import { backersByBox, isChoosing } from "./hand_groups.js";

/** @import {Names} from "../../../shared/people/names.js" */
/** @import {Move, SeatView, TableView} from "../../../shared/protocol.js" */
/** @import {Format} from "../../state/ways_to_play.js" */
/** @import {Member} from "./hand_groups.js" */

/** A session, as far as words need one. @typedef {{state: TableView, names: Names, seat: SeatView | null, format: Format}} Reader */
/** Some of the room. `kind` is a move, or how the round went. @typedef {{kind: string, count: number, words: string}} Share */
/** @typedef {typeof DEEDS[number] | keyof typeof SIGNS} Kind */

const DEEDS = /** @type {const} */ (["hit", "stand", "double", "split", "surrender"]);
const SIGNS = { won: 1, even: 0, lost: -1 };
/** The ranks that a sentence does not give as a plain number. @type {Partial<Record<string, "ace" | "eight" | "jack" | "queen" | "king">>} */
const UPCARDS = { A: "ace", 8: "eight", J: "jack", Q: "queen", K: "king" };
const MOST_NAMED = 3;

/** @param {Reader} reader @param {SeatView} seat */
const isOwn = (reader, seat) => seat.player === reader.seat?.player;

/** @param {Reader} reader @param {Kind} kind @param {(SeatView | null)[]} seats @param {boolean} isFirst @param {boolean} isEveryone */
function shareWords(reader, kind, seats, isFirst, isEveryone) {
  const [count, [seat]] = [seats.length, seats];
  if (isEveryone && count > 1) return count === 2 ? say(`room.${kind}.both`) : say(`room.${kind}.all`, { count });
  if (count > 1 || !seat) return say(`room.${kind}.some`, { count });
  if (isOwn(reader, seat)) return isFirst ? say(`room.${kind}.you`) : say(`room.${kind}.you_later`);
  return say(`room.${kind}.name`, { name: reader.names.shortLabelOf(seat) });
}

/** @template {Kind} Each @param {Reader} reader @param {readonly Each[]} kinds @param {(kind: Each) => (SeatView | null)[]} seatsOf @returns {Share[]} */
function sharesOf(reader, kinds, seatsOf) {
  const taken = kinds.filter((kind) => seatsOf(kind).length);
  return taken.map((kind, place) => ({
    kind,
    count: seatsOf(kind).length,
    words: shareWords(reader, kind, seatsOf(kind), place === 0, taken.length === 1),
  }));
}

/** "8 hit", "3 stood", "Dev doubled". @param {Reader} reader */
export function beatShares(reader) {
  const { last_beat, seats } = reader.state;
  const whoDid = (/** @type {Move} */ move) => (last_beat?.moves[move] ?? []).map((number) => seats[number]);
  return sharesOf(reader, DEEDS, whoDid);
}

/** Empty until the round is settled. @param {Reader} reader @param {Member[]} players */
export function resultShares(reader, players) {
  const whose = (/** @type {keyof typeof SIGNS} */ kind) =>
    players.filter(({ stake: { net } }) => net !== null && Math.sign(net) === SIGNS[kind]).map(({ seat }) => seat);
  return sharesOf(reader, ["won", "even", "lost"], whose);
}

/** @param {Share[]} shares */
export const sharesInWords = (shares) => shares.map(({ words }) => words).join(", ");

/** How a box fares: the totals that its backers hold, and then how many have won and lost. @param {Member[]} backers @returns {string[]} */
export function fareOf(backers) {
  const counts = /** @type {const} */ (["won", "lost", "even"]).flatMap((kind) => {
    const count = backers.filter(({ stake: { net } }) => net !== null && Math.sign(net) === SIGNS[kind]).length;
    return count ? [say(`history.count_${kind}`, { count })] : [];
  });
  if (counts.length) return counts;
  const hands = backers.flatMap(({ stake }) => stake.hands).filter(({ total }) => total);
  return [
    ...new Set(
      hands.sort((one, other) => one.total - other.total).map((hand) => outcomeWords(hand) || totalWords(hand)),
    ),
  ];
}

/** A sentence for each box that was dealt, for a screen reader. @param {TableView} state @param {Member[]} players */
export const boxesInWords = (state, players) =>
  backersByBox(state, players).flatMap((backers, box) =>
    backers.length ? [say("box.spoken", { hand: boxName(box), news: fareOf(backers).join(", ") })] : [],
  );

/** The headline while there are no shares to tell. @param {Reader} reader @param {Member[]} players */
export function situation({ state, format, seat: own }, players) {
  const { boxes } = state.rules;
  if (!state.seats.some(Boolean)) return boxes > 1 ? say("box.invitation", { boxes }) : say("room.same_cards");
  if (state.phase === "betting") return format.bettingWords(state);
  if (state.phase === "insurance") return say("room.insurance");
  const choosing = players.filter(({ seat }) => isChoosing(seat));
  // A player who has a choice hears of their own box, and everyone else of each.
  const isOwnChoice = own && isChoosing(own);
  const told =
    boxes > 1 ? backersByBox(state, choosing).filter((_, box) => !isOwnChoice || box === own.box) : [choosing];
  const hands = told.flatMap(([first]) => first?.stake.hands[0] ?? []);
  const [hand] = hands;
  const [upcard] = state.dealer.cards;
  if (!hand || !upcard) return state.dealer.cards[1] ? say("status.dealer_plays") : say("status.dealing");
  const total = hands.map((each) => String(each.total));
  const firmness = hands.length === 1 && hand.soft && hand.total < 21 && !hand.outcome ? "soft" : "hard";
  const rank = UPCARDS[upcard[0]];
  return rank
    ? say(`room.${firmness}_against.${rank}`, { total })
    : say(`room.${firmness}_against.number`, { total, rank: printedRank(upcard) });
}

/** Who holds the room up, and out of how many. @param {TableView} state */
export function awaited(state) {
  const isBetting = state.phase === "betting";
  const onTurn = state.seats.filter((seat) => seat?.turn);
  // Those who are away are waited for only when nobody else is.
  const present = onTurn.filter((seat) => !seat?.away);
  const seats = isBetting ? yetToBet(state) : present.length ? present : onTurn;
  const done = state.seats.filter((seat) =>
    isBetting ? hasBet(seat) : state.phase === "insurance" ? seat?.hands.length && !seat.turn : seat?.sealed,
  );
  return { seats, of: seats.length + done.length };
}

/** @param {Reader} reader @param {SeatView[]} seats one or two @param {"bet" | "choose"} deed */
function waitingForFew(reader, seats, deed) {
  const names = seats.filter((seat) => !isOwn(reader, seat)).map((seat) => reader.names.shortLabelOf(seat));
  if (names.length === seats.length) return say(`room.to_${deed}.names`, { names, count: names.length });
  if (!names.length) return say(`room.to_${deed}.you`);
  return say(`room.to_${deed}.${isOwn(reader, seats[0]) ? "you_and_name" : "name_and_you"}`, { name: names[0] });
}

/** @param {Reader} reader */
export function waitingWords(reader) {
  const { state, format } = reader;
  const { seats, of } = awaited(state);
  const deed = state.phase === "betting" ? "bet" : "choose";
  if (state.paused) return say("room.paused");
  if (!state.seats.some(Boolean)) return say("status.no_players");
  if (state.phase === "betting" && format.endWords(state)) return format.endWords(state);
  if (seats.length > 2) return say(`room.to_${deed}.some`, { count: seats.length, of });
  if (seats.length) return waitingForFew(reader, /** @type {SeatView[]} */ (seats), deed);
  if (state.phase === "betting") return say("status.no_bet");
  return state.phase !== "result" && state.dealer.cards[1] ? say("status.dealer_plays") : "";
}

/** Whose side bets have hit, who is insured, and how many have no cards. @param {Reader} reader @param {Member[]} players @returns {string[]} */
export function asides(reader, players) {
  /** @param {(member: Member) => unknown} did @param {"side_hit" | "insured" | "even_money"} subject @param {string} [bet] */
  function about(did, subject, bet = "") {
    const seats = players.filter(did).map(({ seat }) => seat);
    const count = seats.length;
    if (count > MOST_NAMED) return [say(`room.${subject}.some`, { bet, count })];
    const names = seats.map((seat) =>
      isOwn(reader, seat) ? say(`room.${subject}.you`) : reader.names.shortLabelOf(seat),
    );
    return count ? [say(`room.${subject}.names`, { bet, names, count })] : [];
  }
  const { seats, phase } = reader.state;
  const without = phase === "betting" ? 0 : seats.filter(Boolean).length - players.length;
  return [
    ...SIDE_BETS.flatMap((bet) => about(({ stake }) => stake.side_wins[bet], "side_hit", sideBetName(bet))),
    ...about(({ stake }) => stake.insurance && !tookEvenMoney(reader.state, stake), "insured"),
    ...about(({ stake }) => tookEvenMoney(reader.state, stake), "even_money"),
    ...(without ? [say("room.not_in_round", { count: without })] : []),
  ];
}
