// A settled round in two lines: what happened, and who is the better or the worse for it.

import { tookEvenMoney } from "../../shared/cards/even_money.js";
import { say } from "../../shared/wording/words.js";
import { boxLetter, boxesOf } from "./boxes.js";
import { bigWin, momentOf } from "./moments.js";

/** @import {Named} from "../../shared/people/names.js" */
/** @import {SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Moment} from "./moments.js" */

/** @typedef {SeatView & {net: number}} Settled */
/** @typedef {{labelOf: (person: Named) => string}} Labels */
/** `star` is the person whom it is about. @typedef {{title: string, line: string, star: Named | null, moment: Moment | "story" | null, tab?: string}} RoundHeadline */

const LONG_HAND = 5;

/** @param {{net: number | null}[]} parts */
const netOf = (parts) => parts.reduce((sum, { net }) => sum + (net ?? 0), 0);
/** @param {SeatView} seat */
const hasBlackjack = ({ hands }) => hands[0].outcome === "blackjack";

/** The biggest winner, unless another has a blackjack and the win is not big. @param {Settled[]} winners best first @param {TableView} state */
function starOf(winners, { rules, round }) {
  const naturals = winners.filter(hasBlackjack);
  const candidates = naturals.length && winners[0].net < bigWin(rules) ? naturals : winners;
  const level = candidates.filter(({ net }) => net === candidates[0].net);
  // In turn, or the first seat would have every tie.
  return level[round % level.length];
}

/** @param {TableView} state */
export function dealerTitle({ dealer: { blackjack, total } }) {
  if (blackjack) return say("headline.dealer_blackjack");
  return say((total ?? 0) > 21 ? "headline.dealer_busts" : "headline.dealer_has", { total: total ?? 0 });
}

/** The boxes on which this holds for most of the backers, unless it does on all that were dealt. @param {TableView} state @param {(seat: SeatView) => boolean} holds */
function boxesApart({ rules, seats }, holds) {
  const backersOf = (/** @type {number} */ box) =>
    seats.flatMap((seat) => (seat?.hands.length && seat.box === box ? [seat] : []));
  const dealt = boxesOf(rules).filter((box) => backersOf(box).length);
  const some = dealt.filter((box) => 2 * backersOf(box).filter(holds).length > backersOf(box).length);
  return some.length < dealt.length ? some : [];
}

/** @param {number[]} boxes */
export const lettersOf = (boxes) => ({ letters: boxes.map(boxLetter) });

/** @param {Settled} star @param {Settled[]} winners @param {TableView} state @param {boolean} sharesCards */
function winningTitle(star, winners, state, sharesCards) {
  const { hands, bet, net, side_wins } = star;
  const [[hand], dealer] = [hands, state.dealer.total ?? 0];
  if (winners.every((winner) => tookEvenMoney(state, winner))) return say("outcome.even_money");
  if (hasBlackjack(star)) {
    const [count, boxes] = [winners.filter(hasBlackjack).length, boxesApart(state, hasBlackjack)];
    if (boxes.length) return say(boxes.length > 1 ? "box.blackjacks" : "box.blackjack", lettersOf(boxes));
    if (count > 1 && sharesCards) return say("headline.blackjack_for_all");
    return count > 1 ? say("headline.blackjacks", { count }) : say("headline.blackjack");
  }
  const onTheSide = Object.values(side_wins).reduce((sum, { amount }) => sum + amount, 0);
  if (onTheSide > Math.max(net / 2, netOf(hands))) return say("headline.side_bet");
  const boxes = boxesApart(state, (seat) => netOf(seat.hands) > 0);
  if (boxes.some((box) => box === star.box))
    return say(boxes.length > 1 ? "box.several_win" : "box.wins", lettersOf(boxes));
  if (netOf(hands) <= 0 || (dealer > 21 && winners.length > 1)) return dealerTitle(state);
  if (hands.length > 1) return say("headline.split");
  if (hand.bet > bet) return say("headline.double");
  if (dealer > 21) return dealerTitle(state);
  if (hand.cards.length >= LONG_HAND) return say("headline.long_hand", { total: hand.total, cards: hand.cards.length });
  return hand.total === 21 ? say("headline.twenty_one") : say("headline.beats", { total: hand.total, dealer });
}

/** @param {Settled} star @param {Settled[]} winners @param {number} players @param {Labels} names */
function winningLine(star, winners, players, names) {
  const others = winners.filter((winner) => winner !== star);
  const won = { name: names.labelOf(star), amount: star.net };
  if (!others.length) return say("headline.wins", won);
  if (others.length === 1)
    return say("headline.two_win", { ...won, other: names.labelOf(others[0]), rest: others[0].net });
  return winners.length === players
    ? say("headline.all_win", won)
    : say("headline.several_win", { ...won, count: others.length, rest: netOf(others) });
}

/** @param {Settled[]} players @param {TableView} state */
function losingTitle(players, state) {
  const hands = players.flatMap((seat) => seat.hands);
  const allAre = (/** @type {string[]} */ ...outcomes) =>
    hands.every(({ outcome }) => outcomes.includes(outcome ?? ""));
  if (state.dealer.blackjack) return dealerTitle(state);
  if (allAre("push")) return say("headline.push", { total: hands[0].total });
  if (allAre("bust"))
    return hands.length > 1 ? say("headline.all_bust") : say("headline.bust", { total: hands[0].total });
  return allAre("bust", "surrender") ? say("headline.walkover") : dealerTitle(state);
}

/** @param {Settled[]} players @param {Labels} names */
function losingLine(players, names) {
  const amount = -netOf(players);
  if (players.length === 1)
    return say(amount ? "headline.loses" : "headline.breaks_even", { name: names.labelOf(players[0]), amount });
  if (!amount) return say("headline.all_even");
  return say(players.every(({ net }) => net < 0) ? "headline.sweep" : "headline.house_takes", { amount });
}

/** @param {TableView} state at a round's result @param {Labels} names @param {{sharesCards: boolean}} layout @returns {RoundHeadline} */
export function roundHeadline(state, names, { sharesCards }) {
  const players = /** @type {Settled[]} */ (state.seats.filter((seat) => seat?.hands.length && seat.net !== null));
  const winners = players.filter(({ net }) => net > 0).sort((one, other) => other.net - one.net);
  const plain = { star: null, moment: null };
  // Those who played may all have left since.
  if (!players.length) return { ...plain, title: dealerTitle(state), line: "" };
  if (players[0].hands[0].outcome === "void")
    return { ...plain, title: say("headline.void"), line: say("headline.bets_returned") };
  if (!winners.length) return { ...plain, title: losingTitle(players, state), line: losingLine(players, names) };
  const star = starOf(winners, state);
  // In a crowd, someone has always bet the most that can be, so the win has to stand alone.
  const isMatched = sharesCards && !hasBlackjack(star) && winners[1]?.net === star.net;
  const [title, line] = [
    winningTitle(star, winners, state, sharesCards),
    winningLine(star, winners, players.length, names),
  ];
  return { title, line, star, moment: isMatched ? null : momentOf(star, state.rules) };
}

/** Among seats that share their cards. @param {TableView} state */
export const loneWinners = ({ seats, rules }) =>
  Array.from({ length: rules.boxes }).flatMap((_, box) => {
    const backers = /** @type {Settled[]} */ (seats.filter((seat) => seat?.hands.length && (seat.box ?? 0) === box));
    const winners = backers.filter(({ hands }) => netOf(hands) > 0);
    return winners.length === 1 ? [{ winner: winners[0], backers: backers.length }] : [];
  });

/** @param {RoundHeadline | null} [headline] */
export const headlineInWords = (headline) => [headline?.title, headline?.line].filter(Boolean).join(" · ");
