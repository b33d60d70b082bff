// The seats at one step of a finished round: each by itself or, where they shared their cards, grouped by the hand that they hold.

import { handsAsTold, tookEvenMoney } from "../../../shared/cards/even_money.js";
import { byId, drawAmount, drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { hitName, sideBetName } from "../../../shared/wording/side_bet_words.js";
import { dollars, say, signedDollars } from "../../../shared/wording/words.js";
import { boxName } from "../../derived/boxes.js";
import { drawHand, makeHand } from "../../felt/hand.js";

/** @import {PlayedSeat, RetoldMoment, RetoldRound, RetoldSeat} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** @typedef {PlayedSeat & RetoldSeat} PastSeat */

const MOST_NAMED = 3;

/** How many people these seats are. In a large party's excerpt, each stands for all who played alike. @param {{seat: number}[]} seats @param {Pick<RetoldRound, "alike">} played */
export const peopleIn = (seats, { alike }) => seats.reduce((sum, { seat }) => sum + (alike?.[seat] ?? 1), 0);

/** @param {PastSeat} seat */
function sideBetWords({ side = {}, side_wins, hands }) {
  const told = Object.entries(side).map(([name, staked]) => {
    const [bet, win] = [sideBetName(name), side_wins[name]];
    if (hands[0].outcome === "void") return say("round.side_returned", { bet, staked });
    return win
      ? say("round.side_won", { bet, staked, hit: hitName(win.hit), net: win.amount })
      : say("round.side_lost", { bet, staked });
  });
  return told.join(" · ");
}

/** @param {HTMLElement} row @param {PastSeat} seat @param {RetoldRound} played @param {Session} session */
function drawHolder(row, seat, played, { names }) {
  const { hands, insurance, net } = seat;
  drawName(row, seat, names);
  const amount = net === null ? dollars(hands.reduce((sum, hand) => sum + hand.bet, 0)) : signedDollars(net);
  const cover = tookEvenMoney(played, seat) ? "round.even_money" : "round.insured";
  drawAmount(row, "net", insurance ? say(cover, { amount }) : amount, toneOf(net));
  setText(within(row, ".past-side-bets"), sideBetWords(seat));
}

/** The viewer's group first, with them at its head, and then box by box the largest. @param {PastSeat[]} seats @param {RetoldRound} played @param {string | undefined} me */
function groupedByHand(seats, played, me) {
  /** @type {Map<string, PastSeat[]>} */
  const groups = new Map();
  const isMine = (/** @type {PastSeat} */ seat) => Number(seat.player === me);
  const ranked = [...seats].sort((one, other) => isMine(other) - isMine(one) || (other.net ?? 0) - (one.net ?? 0));
  for (const seat of ranked) {
    const hands = seat.hands.map(({ cards, surrendered }) => [cards, surrendered]);
    const held = JSON.stringify([seat.box, tookEvenMoney(played, seat), hands]);
    groups.set(held, [...(groups.get(held) ?? []), seat]);
  }
  return [...groups.values()].sort(
    (one, other) =>
      isMine(other[0]) - isMine(one[0]) ||
      (one[0].box ?? 0) - (other[0].box ?? 0) ||
      peopleIn(other, played) - peopleIn(one, played),
  );
}

/** @param {Session} session @param {RetoldRound} played @param {RetoldMoment} step */
export function drawPastSeats(session, played, step) {
  const shown = session.sheets.pastRound;
  const seats = step.seats.map((seat, place) => ({ ...played.seats[place], ...seat, box: seat.box }));
  const { sharesCards } = session.ways.layoutFor(played);
  const makeHolder = () => make("div", "holder", makeName(), make("span", "net"), make("p", "past-side-bets"));

  function makeGroup() {
    const more = make("button", "quiet more-names");
    more.addEventListener("click", () => {
      shown.namesAll = !shown.namesAll;
      drawPastSeats(session, shown.played ?? played, shown.played?.steps[shown.step] ?? step);
      more.scrollIntoView({ block: "nearest" });
    });
    return make("li", "", make("p", "past-box"), make("div", "holders"), make("div", "past-hands"), more);
  }

  const groups = sharesCards ? groupedByHand(seats, played, session.me?.id) : seats.map((seat) => [seat]);
  byId("round-seats").classList.toggle("grouped", sharesCards);
  drawList(byId("round-seats"), groups, makeGroup, (row, group) => {
    // One more name takes no more room than the button would.
    const people = peopleIn(group, played);
    const isLong = people > group.length || people > MOST_NAMED + 1;
    const named = isLong && !shown.namesAll ? group.slice(0, MOST_NAMED) : group;
    const [hands, more] = [handsAsTold(played, group[0]), within(row, ".more-names")];
    row.classList.toggle("moved", !sharesCards && step.moves[0]?.seat === group[0].seat);
    row.classList.toggle("own", sharesCards && group[0].player === session.me?.id);
    const { box } = group[0];
    within(row, ".past-box").hidden = box === undefined;
    setText(within(row, ".past-box"), box === undefined ? "" : boxName(box));
    drawList(within(row, ".holders"), named, makeHolder, (node, seat) => drawHolder(node, seat, played, session));
    drawList(within(row, ".past-hands"), hands, makeHand, (node, hand) => drawHand(node, hand, false));
    more.hidden = !isLong;
    setText(more, shown.namesAll ? say("round.fewer_names") : say("and_more", { count: people - named.length }));
    // An excerpt has no more names to show.
    more.toggleAttribute("disabled", Boolean(played.alike));
  });
  byId("round-seats").querySelector(".moved")?.scrollIntoView({ block: "nearest" });
}
