// A large party as bars and counts: how many have bet, and then each box by the hands held, the moves made and the result.

import { drawCard, makeCard } from "../../../shared/cards/card_face.js";
import { outcomeWords, totalWords } from "../../../shared/cards/card_wording.js";
import { drawAmount, drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { counted, say, signedDollars } from "../../../shared/wording/words.js";
import { boxName } from "../../derived/boxes.js";
import { DEEDS } from "../party/room_wording.js";
import { asTold } from "./counted_room.js";

/** @import {BoxView, CrowdView, GroupView} from "../../../shared/protocol.js" */

/** How many holdings a box has room for, alone and beside others. */
const MOST_HOLDINGS = { phone: [4, 1], laptop: [5, 5], tv: [4, 3] };
const MOST_BARS_IN_A_COLUMN = 3;
/** @type {Record<string, number>} */
const SIGN_OF = { blackjack: 1, twenty_one: 1, win: 1, dealer_bust: 1, push: 0, void: 0 };

/** @param {GroupView} group */
const cardsIn = ({ hands }) => hands.reduce((sum, { cards }) => sum + cards.length, 0);

/** Those that are still played and then the commonest, in the order of their daring. @param {GroupView[]} groups @param {number} most */
const worthShowing = (groups, most) =>
  [...groups]
    .sort((one, other) => Number(one.done) - Number(other.done))
    .slice(0, most)
    .sort((one, other) => cardsIn(one) - cardsIn(other));

/** Such as "120 hit": the result or, until there is one, the last beat. @param {BoxView} box */
function barsOf({ won, pushed, lost, moves }) {
  /** @type {[typeof DEEDS[number] | "won" | "even" | "lost", number][]} */
  const counts =
    won + pushed + lost
      ? [
          ["won", won],
          ["even", pushed],
          ["lost", lost],
        ]
      : DEEDS.map((move) => [move, moves[move] ?? 0]);
  return counts.flatMap(([kind, count]) =>
    count ? [{ kind, count, words: say(`room.${kind}.some`, { count }) }] : [],
  );
}

function makeHolding() {
  const told = make("span", "told", make("b", "totals"), " ", make("span", "outcomes"));
  return make("li", "", make("span", "held"), told, " ", make("b", "holders"));
}

/** @param {HTMLElement} row @param {GroupView} group @param {number} players on its box */
function drawHolding(row, group, players) {
  const hands = group.hands.map(asTold);
  const sign = hands.reduce(
    (sum, { outcome, total }) => sum + (outcome ? (SIGN_OF[outcome] ?? -1) : -Number(total > 21)),
    0,
  );
  row.classList.toggle("live", !group.done);
  row.dataset.result = toneOf(sign);
  row.style.setProperty("--share", String(group.count / players));
  row.style.setProperty("--cards", String(cardsIn(group)));
  row.style.setProperty("--hands", String(hands.length));
  drawList(
    within(row, ".held"),
    hands,
    () => make("span"),
    (fan, { cards }) => drawList(fan, cards, () => makeCard(null), drawCard),
  );
  const totals = hands.filter(({ cards }) => cards.length > 1).map(({ total }) => total);
  const [hand] = hands;
  const isSoft = totals.length === 1 && hands.length === 1 && !outcomeWords(hand) && hand.soft;
  setText(within(row, ".totals"), isSoft ? totalWords(hand) : totals.join("·"));
  setText(within(row, ".outcomes"), hands.length > 1 ? say("room.group.split") : outcomeWords(hand));
  setText(within(row, ".holders"), counted(group.count));
}

function makeBox() {
  const heading = make("h2", "", make("span", "box-name"), " ", make("span", "backers"), " ", make("b", "net"));
  const held = make("div", "", make("ul", "holdings"), make("p", "other-holdings"));
  return make("div", "party-box", heading, make("div", "box-counts", held, make("ul", "bars")));
}

/** @param {HTMLElement} node @param {BoxView} box @param {string} name @param {number} mostHoldings */
function drawBox(node, box, name, mostHoldings) {
  const { players, net } = box;
  const groups = worthShowing(box.groups, mostHoldings);
  const others = groups.length ? groups.reduce((left, { count }) => left - count, players) : 0;
  node.dataset.result = toneOf(net);
  setText(within(node, ".box-name"), name);
  setText(within(node, ".backers"), players ? counted(players) : "");
  drawAmount(node, "net", net ? signedDollars(net) : "", toneOf(net));
  within(node, ".holdings").dataset.rows = String(groups.length);
  drawList(within(node, ".holdings"), groups, makeHolding, (row, group) => drawHolding(row, group, players));
  const rest = others ? say("crowd.other_hands", { count: others }) : "";
  setText(within(node, ".other-holdings"), players ? rest : say("box.unpicked"));
  const bars = barsOf(box);
  within(node, ".bars").classList.toggle("many", bars.length > MOST_BARS_IN_A_COLUMN);
  drawList(
    within(node, ".bars"),
    bars,
    () => make("li"),
    (row, { kind, count, words }) => {
      row.dataset.kind = kind;
      row.style.setProperty("--share", String(count / players));
      setText(row, words);
    },
  );
}

export class CrowdCounts {
  #turnout = make("div", "turnout", make("b"), " ", make("p"), make("span", "turnout-bar"), make("p", "picks"));
  #boxes = make("div", "crowd-boxes");
  node = make("div", "crowd");

  /** @param {HTMLElement} part */
  #show(part) {
    if (part.parentNode !== this.node) this.node.replaceChildren(part);
  }

  /** @param {CrowdView} crowd while bets are made */
  drawBetting({ ready, waiting, boxes }) {
    this.#show(this.#turnout);
    const of = ready + waiting;
    setText(within(this.#turnout, "b"), counted(ready));
    setText(within(this.#turnout, "p"), say("crowd.have_bet", { count: ready, of }));
    this.#turnout.style.setProperty("--share", String(of && ready / of));
    // A contest's picks are sealed, and count for nothing until the deal.
    const picks = boxes.length > 1 && boxes.some(({ players }) => players) ? boxes : [];
    const words = picks.map(({ players }, box) => `${boxName(box)}: ${counted(players)}`);
    setText(within(this.#turnout, ".picks"), words.join(" · "));
  }

  /** @param {CrowdView} crowd @param {keyof typeof MOST_HOLDINGS} screen */
  drawRound({ boxes }, screen) {
    this.#show(this.#boxes);
    const areSeveral = boxes.length > 1;
    drawList(this.#boxes, boxes, makeBox, (node, box, number) =>
      drawBox(
        node,
        box,
        areSeveral ? boxName(number) : say("room.group.everyone"),
        MOST_HOLDINGS[screen][Number(areSeveral)],
      ),
    );
  }
}
