// The steps of "how to play", in words and pictures, for this table's rules.

import { makeCard } from "../../shared/cards/card_face.js";
import { chipLabel, makeChip, topChip } from "../../shared/cards/chips.js";
import { make } from "../../shared/dom/dom.js";
import { say, signedDollars } from "../../shared/wording/words.js";

/** @import {Rules} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @typedef {{title: string, words: string, picture: () => HTMLElement[]}} LessonStep */

/** @param {(Node | string)[]} pieces @param {string} label @param {string} [tone] */
const figure = (pieces, label, tone = "") =>
  make("div", `lesson-figure ${tone}`, make("div", "lesson-pieces", ...pieces), make("span", "lesson-label", label));

/** @param {string[]} codes */
const cards = (...codes) => codes.map((code) => makeCard(code));

/** A Chinese full stop has its space built in. @param {string[]} all */
const sentences = (...all) => all.filter(Boolean).join(" ").replaceAll("。 ", "。");

/** The steps that need no bet. @param {Rules} rules @param {string} aboutTheAim more words for the first @returns {LessonStep[]} */
export function playingSteps(rules, aboutTheAim) {
  return [
    {
      title: say("lesson.aim.title"),
      words: sentences(say("lesson.aim.words"), aboutTheAim),
      picture: () => [
        figure(cards("TH", "9S"), say("lesson.aim.you", { total: 19 }), "winning"),
        figure(cards("9C", "8D"), say("lesson.aim.dealer", { total: 17 })),
      ],
    },
    {
      title: say("lesson.count.title"),
      words: say("lesson.count.words"),
      picture: () => [figure(cards("7D"), "7"), figure(cards("KS"), "10"), figure(cards("AH"), "1 / 11")],
    },
    {
      title: say("lesson.moves.title"),
      words: sentences(
        say("lesson.moves.words"),
        say(rules.hit_soft_17 ? "lesson.moves.dealer_soft_17" : "lesson.moves.dealer"),
      ),
      picture: () => [
        figure([...cards("5C", "4H"), makeCard(null)], say("move.hit"), "winning"),
        figure(cards("QD", "9S"), say("move.stand")),
      ],
    },
  ];
}

/** @param {Session} session @returns {LessonStep[]} */
export function lessonSteps({ state: { rules }, layout, format }) {
  const bet = rules.min_bet;
  const [paid, staked] = rules.blackjack_pays.split(":").map(Number);
  const blackjack = (bet * paid) / staked;
  return [
    ...playingSteps(rules, layout.lessonWords()),
    {
      title: say("lesson.bet.title"),
      words: sentences(say("lesson.bet.words", { bet, blackjack }), format.lessonWords()),
      picture: () => [
        figure([makeChip(topChip(bet), chipLabel(topChip(bet)))], signedDollars(bet)),
        figure(cards("AS", "KH"), signedDollars(blackjack), "winning"),
      ],
    },
  ];
}
