// Drawing one hand: a player's or the dealer's.

import { signedDollars, toneOf } from "../../shared/amounts.js";
import { drawList, make, setAttribute, setText, within } from "../../shared/dom.js";
import { withRoomMeasured } from "./card_room.js";
import { cardName, outcomeWords, printedRank, totalWords } from "./card_wording.js";

/** @import {DealerView, HandView} from "../../shared/protocol.js" */

export function makeHand() {
  const verdict = make("div", "verdict", make("span", "total"), make("span", "outcome"), make("span", "hand-net"));
  return make("div", "hand", withRoomMeasured(make("div", "fan"), "fan"), verdict);
}

/** @param {HTMLElement} node @param {HandView} hand @param {boolean} onTurn */
export function drawHand(node, hand, onTurn) {
  drawCards(node, hand.cards);
  node.classList.toggle("on-turn", onTurn);
  node.classList.toggle("natural", hand.blackjack);
  node.dataset.result = toneOf(hand.net ?? (hand.total > 21 ? -1 : 0));
  setText(within(node, ".total"), hand.total ? totalWords(hand) : "");
  setText(within(node, ".outcome"), outcomeWords(hand));
  setText(within(node, ".hand-net"), hand.net ? signedDollars(hand.net) : "");
}

/** @param {HTMLElement} node @param {DealerView} dealer */
export function drawDealerHand(node, { cards, total, blackjack }) {
  drawCards(node, cards);
  setText(within(node, ".total"), total === null ? "" : String(total));
  setText(within(node, ".outcome"), blackjack ? "Dealer blackjack" : (total ?? 0) > 21 ? "Dealer busts" : "Dealer");
}

/** @param {HTMLElement} node @param {(string | null)[]} cards */
function drawCards(node, cards) {
  const fan = within(node, ".fan");
  fan.style.setProperty("--count", String(cards.length));
  drawList(fan, cards, () => make("span", "card", make("b")), drawCard);
}

/** @param {HTMLElement} node @param {string | null} card */
function drawCard(node, card) {
  setAttribute(node, "role", "img");
  setAttribute(node, "aria-label", cardName(card));
  setAttribute(node, "data-rank", card?.[0] ?? "");
  setAttribute(node, "data-suit", card?.[1] ?? "");
  node.classList.toggle("back", !card);
  setText(within(node, "b"), card ? printedRank(card) : "");
}
