// The home page's picture of a round, made of the game's own cards.

import { makeCard } from "../shared/cards/card_face.js";
import { make } from "../shared/dom/dom.js";
import { makeAvatar } from "../shared/people/avatar.js";
import { say } from "../shared/wording/words.js";

/** @import {Avatar} from "../shared/protocol.js" */

/** @param {(string | null)[]} cards */
const makeCards = (cards) => make("div", "sample-cards", ...cards.map(makeCard));

/** @param {string} place @param {string[]} cards @param {Avatar} avatar @param {string} words */
function makeSeat(place, cards, avatar, words) {
  return make("div", `sample-seat ${place}`, makeCards(cards), make("span", "sample-plate", makeAvatar(avatar), words));
}

/** @param {HTMLElement} picture */
export function drawSampleRound(picture) {
  picture.replaceChildren(
    make("div", "sample-seat dealer", makeCards(["6C", null])),
    makeSeat("left", ["QD", "9S"], { colour: "orange", emoji: "🦊" }, "19"),
    makeSeat("right", ["7H", "JC"], { colour: "blue", emoji: "🐼" }, "17"),
    makeSeat("winner", ["AS", "KH"], { colour: "violet", emoji: "🐙" }, say("outcome.blackjack")),
  );
}
