// What the room has done and is waiting for, in a line each.

import { outcomeWords, printedRank, totalWords } from "../../../shared/cards/card_wording.js";
import { say } from "../../../shared/wording/words.js";
import { boxName } from "../../derived/boxes.js";
import { isChoosing } from "./hand_groups.js";

/** @import {Names} from "../../../shared/people/names.js" */
/** @import {SeatView, TableView} from "../../../shared/protocol.js" */
/** @import {Format} from "../../state/ways_to_play.js" */
/** @import {Result, Room, Tally} from "./named_room.js" */

/** A session, as far as words need one. @typedef {{state: TableView, names: Names, seat: SeatView | null, format: Format}} Reader */
/** Some of the room. `kind` is a move, or how the round went. @typedef {{kind: string, count: number, words: string}} Share */
/** @typedef {typeof DEEDS[number] | Result} Kind */

export const DEEDS = /** @type {const} */ (["hit", "stand", "double", "split", "surrender"]);
/** The ranks that a sentence does not give as a plain number. @type {Partial<Record<string, "ace" | "eight" | "jack" | "queen" | "king">>} */
const UPCARDS = { A: "ace", 8: "eight", J: "jack", Q: "queen", K: "king" };

/** @param {Reader} reader @param {SeatView} seat */
const isOwn = (reader, seat) => seat.player === reader.seat?.player && !seat.audience;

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

/** "8 hit", "3 stood", "Dev doubled". @param {Reader} reader @param {Room} room */
export const beatShares = (reader, room) => sharesOf(reader, DEEDS, (move) => room.whoMoved(reader.state, move));

/** Empty until the round is settled. @param {Reader} reader @param {Room} room */
export const resultShares = (reader, room) =>
  sharesOf(reader, ["won", "even", "lost"], (kind) => room.whoCame(reader.state, kind));

/** @param {Share[]} shares */
export const sharesInWords = (shares) => shares.map(({ words }) => words).join(", ");

/** How a box fares: the totals that its backers hold, and then how many have won and lost. @param {Tally} tally @returns {string[]} */
export function fareOf({ holdings, counts }) {
  const results = /** @type {const} */ (["won", "lost", "even"]).flatMap((kind) =>
    counts[kind] ? [say(`history.count_${kind}`, { count: counts[kind] })] : [],
  );
  if (results.length) return results;
  const hands = holdings.flat().filter(({ total }) => total);
  return [
    ...new Set(
      hands.sort((one, other) => one.total - other.total).map((hand) => outcomeWords(hand) || totalWords(hand)),
    ),
  ];
}

/** A sentence for each box that was dealt, for a screen reader. @param {Tally[]} tallies */
export const boxesInWords = (tallies) =>
  tallies.flatMap((tally, box) =>
    tally.players ? [say("box.spoken", { hand: boxName(box), news: fareOf(tally).join(", ") })] : [],
  );

/** One that may bust if it draws, and wins only by the dealer's bust if it stands. The dealer's card has no say, or the question would be a hint. @param {{total: number, soft: boolean}} hand */
const isStiff = ({ total, soft }) => !soft && total >= 12 && total <= 16;

/** The headline while there are no shares to tell. @param {Reader} reader @param {Room} room */
export function situation({ state, format, seat: own }, room) {
  const { boxes } = state.rules;
  if (!state.seats.some(Boolean)) return boxes > 1 ? say("box.invitation", { boxes }) : say("room.same_cards");
  if (state.phase === "betting") return format.bettingWords(state);
  if (state.phase === "insurance") return say("room.insurance");
  // A player who has a choice hears of their own box, and everyone else of each.
  const ownBox = own && isChoosing(own) ? (own.box ?? 0) : null;
  const hands = room.choosing(state).flatMap((hand, box) => (hand && (ownBox ?? box) === box ? [hand] : []));
  const [hand] = hands;
  const [upcard] = state.dealer.cards;
  if (!hand || !upcard) return state.dealer.cards[1] ? say("status.dealer_plays") : say("status.dealing");
  const total = [...new Set(hands.map((each) => String(each.total)))];
  const firmness =
    total.length === 1 && hands.every(({ soft }) => soft) && hand.total < 21 && !hand.outcome ? "soft" : "hard";
  const rank = UPCARDS[upcard[0]];
  const against = rank
    ? say(`room.${firmness}_against.${rank}`, { total })
    : say(`room.${firmness}_against.number`, { total, rank: printedRank(upcard) });
  if (own && (!own.turn || own.sealed)) return against;
  const stiff = hands.filter(isStiff).map((each) => String(each.total));
  if (!stiff.length) return say("room.ask.plain", { against });
  return stiff.length < hands.length
    ? say("room.ask.dare_on", { against, total: [...new Set(stiff)] })
    : say("room.ask.dare", { against });
}

/** @param {Reader} reader @param {SeatView[]} seats one or two @param {"bet" | "choose"} deed */
function waitingForFew(reader, seats, deed) {
  const names = seats.filter((seat) => !isOwn(reader, seat)).map((seat) => reader.names.shortLabelOf(seat));
  if (names.length === seats.length) return say(`room.to_${deed}.names`, { names, count: names.length });
  if (!names.length) return say(`room.to_${deed}.you`);
  return say(`room.to_${deed}.${isOwn(reader, seats[0]) ? "you_and_name" : "name_and_you"}`, { name: names[0] });
}

/** @param {Reader} reader @param {Room} room */
export function waitingWords(reader, room) {
  const { state, format } = reader;
  const { seats, count, of } = room.awaited(state);
  const deed = state.phase === "betting" ? "bet" : "choose";
  if (state.paused) return say("room.paused");
  if (!state.seats.some(Boolean)) return say("status.no_players");
  if (format.endWords(state)) return "";
  if (count > 2 || (count && count !== seats.length)) return say(`room.to_${deed}.some`, { count, of });
  if (count) return waitingForFew(reader, /** @type {SeatView[]} */ (seats), deed);
  if (state.phase === "betting") return say("status.no_bet");
  return state.phase !== "result" && state.dealer.cards[1] ? say("status.dealer_plays") : "";
}
