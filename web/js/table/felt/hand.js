// Drawing one hand: a player's or the dealer's.

import { drawCard, makeCard } from "../../shared/cards/card_face.js";
import { outcomeReason, outcomeWords, totalWords } from "../../shared/cards/card_wording.js";
import { drawList, make, setText, within } from "../../shared/dom/dom.js";
import { toneOf } from "../../shared/wording/amounts.js";
import { say, signedDollars } from "../../shared/wording/words.js";
import { withRoomMeasured } from "./card_room.js";

/** @import {ToldHand} from "../../shared/cards/even_money.js" */
/** @import {DealerView} from "../../shared/protocol.js" */

export function makeHand() {
  const verdict = make(
    "div",
    "verdict",
    ...["total", "outcome", "reason", "hand-net"].map((part) => make("span", part)),
  );
  return make("div", "hand", withRoomMeasured(make("div", "fan"), "fan"), verdict);
}

/** @param {HTMLElement} node @param {ToldHand} hand @param {boolean} onTurn */
export function drawHand(node, hand, onTurn) {
  drawCards(node, hand.cards);
  node.classList.toggle("on-turn", onTurn);
  node.classList.toggle("natural", hand.blackjack);
  node.dataset.result = toneOf(hand.net ?? (hand.total > 21 ? -1 : 0));
  setText(within(node, ".total"), hand.total ? totalWords(hand) : "");
  setText(within(node, ".outcome"), outcomeWords(hand));
  setText(within(node, ".reason"), outcomeReason(hand));
  setText(within(node, ".hand-net"), hand.net ? signedDollars(hand.net) : "");
}

/** @param {HTMLElement} node @param {DealerView} dealer */
export function drawDealerHand(node, { cards, total, blackjack }) {
  drawCards(node, cards);
  setText(within(node, ".total"), total === null ? "" : String(total));
  const outcome = blackjack ? "outcome.dealer_blackjack" : (total ?? 0) > 21 ? "hand.dealer_busts" : "dealer";
  setText(within(node, ".outcome"), say(outcome));
}

/** @param {HTMLElement} node @param {(string | null)[]} cards */
function drawCards(node, cards) {
  const fan = within(node, ".fan");
  fan.style.setProperty("--count", String(cards.length));
  drawList(fan, cards, () => makeCard(null), drawCard);
}
