// A party of more than 30, whose state shows some seats and counts the rest. Its screens come on demand, from `crowd.js`.

import { say } from "../../../shared/wording/words.js";
import { dealerTitle, lettersOf } from "../../derived/round_headline.js";

/** @import {BoxView, TableView} from "../../../shared/protocol.js" */
/** @import {RoundHeadline} from "../../derived/round_headline.js" */
/** @import {Layout} from "../../state/ways_to_play.js" */

/** @param {BoxView} box @param {string} outcome */
const commonestIs = ({ groups }, outcome) => groups[0]?.hands[0].outcome === outcome;

/** It names nobody, since the biggest winner may be in a seat that is not shown. @param {TableView} state @returns {RoundHeadline} */
export function crowdHeadline(state) {
  const boxes = state.crowd?.boxes ?? [];
  const numbersOf = (/** @type {(box: BoxView) => unknown} */ holds) =>
    boxes.flatMap((box, number) => (holds(box) ? [number] : []));
  const dealt = numbersOf(({ players }) => players);
  const naturals = numbersOf((box) => commonestIs(box, "blackjack"));
  const winners = numbersOf(({ won, players }) => 2 * won > players);
  const net = boxes.reduce((sum, box) => sum + box.net, 0);
  const takings = say(net > 0 ? "crowd.room_takes" : "headline.house_takes", { amount: Math.abs(net) });
  const plain = { title: dealerTitle(state), line: net ? takings : "", star: null, moment: null };
  if (boxes.some((box) => commonestIs(box, "void")))
    return { ...plain, title: say("headline.void"), line: say("headline.bets_returned") };
  // Under the news of a winning hand, what those who picked it took, less their losses.
  const lineFor = (/** @type {number[]} */ numbers) => {
    const [count, amount] = [numbers.length, numbers.reduce((sum, number) => sum + boxes[number].net, 0)];
    return amount > 0 && count < dealt.length ? say("crowd.backers_take", { count, amount }) : plain.line;
  };
  if (naturals.length) {
    const forSome = say(naturals.length > 1 ? "box.blackjacks" : "box.blackjack", lettersOf(naturals));
    const title = naturals.length < dealt.length ? forSome : say("headline.blackjack_for_all");
    return { ...plain, title, line: lineFor(naturals), moment: "blackjack" };
  }
  if (!winners.length || winners.length === dealt.length) return plain;
  const title = say(winners.length > 1 ? "box.several_win" : "box.wins", lettersOf(winners));
  return { ...plain, title, line: lineFor(winners) };
}

/** @param {Layout} party @returns {Layout} */
export const asCrowd = (party) => ({
  ...party,
  showsEveryone: false,
  shoeWaitMs: 20,
  headline: crowdHeadline,
  loneWinners: ({ crowd }) =>
    (crowd?.boxes ?? []).flatMap(({ lone_winner: winner, players }) => (winner ? [{ winner, backers: players }] : [])),
  biggestBets: ({ crowd }) => crowd?.biggest_bets ?? [],
});
