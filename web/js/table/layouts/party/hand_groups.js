// The room, sorted by the hands that people hold.

import { handsAsTold, tookEvenMoney } from "../../../shared/cards/even_money.js";
import { say } from "../../../shared/wording/words.js";
import { boxesOf } from "../../derived/boxes.js";
import { lotOf } from "../../derived/stakes.js";

/** @import {ToldHand} from "../../../shared/cards/even_money.js" */
/** @import {SeatView, StakeView, TableView} from "../../../shared/protocol.js" */

/** Someone on the felt. `stake` is this round's or, while bets are made, the last one's. @typedef {{number: number, seat: SeatView, stake: SeatView | StakeView}} Member */

/**
 * @typedef {object} Group
 * @property {string} label how they came by their hands
 * @property {ToldHand[]} hands the first member's; none where the members' differ
 * @property {Member[]} members
 */

/** @param {TableView} state @returns {Member[]} */
const everyone = ({ seats }) => seats.flatMap((seat, number) => (seat ? [{ number, seat, stake: seat }] : []));

/** Those who have cards on the felt. @param {TableView} state @returns {Member[]} */
export function playersOnFelt(state) {
  return everyone(state).flatMap((member) => {
    const past = state.last_round?.seats[member.number];
    const stake = past?.player === member.seat.player ? past : member.seat;
    return stake.hands.length ? [{ ...member, stake }] : [];
  });
}

/** Those who back each box, in order; none where there is only one. @param {TableView} state @param {Member[]} players */
export const backersByBox = (state, players) =>
  boxesOf(state.rules).map((box) => players.filter(({ stake }) => stake.box === box));

/** Before there are cards, what is sealed is a contest's bet. @param {SeatView} seat */
export const hasChosen = (seat) => seat.sealed && seat.hands.length > 0;

/** @param {SeatView} seat */
export const isChoosing = (seat) => Boolean(seat.turn) || hasChosen(seat);

/** The hand that a choice is for. A sealed seat has no turn to say so, but split hands get their second card only when they are reached. @param {ToldHand[]} hands */
export const openHand = (hands) => hands.filter((hand) => hand.cards.length > 1).length - 1;

/** @param {TableView} state @returns {Group[]} */
export function bettingGroup(state) {
  const members = everyone(state);
  return members.length ? [{ label: say("room.group.betting"), hands: [], members }] : [];
}

/**
 * Where not every name fits, those that matter come first, and the rest take turns from round to round.
 * @param {Member[]} members @param {{own: SeatView | null, awaited: (SeatView | null)[], leaders: string[], round: number}} room
 */
export function byClaimToBeNamed(members, { own, awaited, leaders, round }) {
  const biggest = Math.max(...members.map(({ stake }) => stake.bet));
  const claim = (/** @type {Member} */ { number, seat, stake }) =>
    64 * Number(seat === own) +
    32 * Number(awaited.includes(seat) && !seat.bot) +
    16 * Number(leaders.includes(seat.player)) +
    8 * Number(!seat.bot) +
    4 * Number(stake.bet === biggest) +
    2 * Number(Object.keys(stake.side_wins).length > 0) +
    Number(!seat.away) +
    lotOf(number, round);
  return [...members].sort((one, other) => claim(other) - claim(one));
}

/** A label, and a rank by which the more daring stand further on. @param {Member} member @param {boolean} isDrawing @param {boolean} haveChosen @returns {[string, number]} */
function storyOf({ stake: { hands, bet, box } }, isDrawing, haveChosen) {
  const [first] = hands;
  const isDoubled = hands.some((hand) => hand.bet > bet);
  const hits = first.cards.length - 2 + Number(isDrawing);
  if (hands.length > 1)
    return [isDoubled ? say("room.group.split_doubled") : say("room.group.split"), 100 + hands.length];
  if (isDoubled) return [say("room.group.doubled"), 50];
  if (first.surrendered) return [say("room.group.surrendered"), -1];
  if (hits > 2) return [say("room.group.hit_times", { count: hits }), hits];
  if (hits > 0) return [say(hits === 1 ? "room.group.hit_once" : "room.group.hit_twice"), hits];
  if (haveChosen) return [say("room.group.stood"), 0];
  // A box's own heading says who these are.
  return [box === undefined ? say("room.group.everyone") : "", 0];
}

/**
 * Where the groups hold more than `mostHands`, those still choosing and the largest stay, and the rest become one.
 * @param {TableView} state @param {Member[]} players @param {Set<number>} drawing the seats whose card is yet to come @param {number} mostHands
 * @returns {Group[]}
 */
export function groupsOf(state, players, drawing, mostHands) {
  const haveChosen =
    Boolean(state.last_round ?? state.last_beat) &&
    players.some(({ stake: { hands } }) => !hands[0].blackjack && hands[0].outcome !== "dealer_blackjack");
  /** @type {Map<string, Group & {rank: number}>} */
  const byHands = new Map();
  for (const member of players) {
    const [hands, { bet }] = [handsAsTold(state, member.stake), member.stake];
    const [label, rank] = tookEvenMoney(state, member.stake)
      ? [say("outcome.even_money"), -1]
      : storyOf(member, drawing.has(member.number), haveChosen);
    const key = JSON.stringify([label, hands.map((hand) => [hand.cards, hand.bet > bet])]);
    const group = byHands.get(key) ?? { label, rank, hands, members: [] };
    group.members.push(member);
    byHands.set(key, group);
  }
  const groups = [...byHands.values()].sort((one, other) => one.rank - other.rank);
  if (groups.reduce((sum, { hands }) => sum + hands.length, 0) <= mostHands) return groups;

  const claim = (/** @type {Group} */ { members }) =>
    members.length + (members.some(({ seat }) => isChoosing(seat)) ? players.length : 0);
  let room = mostHands - 1;
  const kept = [...groups]
    .sort((one, other) => claim(other) - claim(one))
    .filter(({ hands }) => hands.length <= room && (room -= hands.length) >= 0);
  const others = groups.filter((group) => !kept.includes(group)).flatMap(({ members }) => members);
  return [
    ...groups.filter((group) => kept.includes(group)),
    { label: say("room.group.others"), hands: [], members: others },
  ];
}
