// What a shoe's check came to, in words. A lost connection or a restart is told as that, and more is said only if it keeps happening.

import { say, sayIfKnown } from "../../shared/wording/words.js";

/** @import {Names} from "../../shared/people/names.js" */
/** @import {PartView} from "../../shared/protocol.js" */
/** @import {ShoeNotes} from "./replaced_secrets.js" */
/** @import {Verdict} from "./shoe_log.js" */

/** @typedef {ShoeNotes & {shoe: number, verdict: Verdict}} JudgedShoe */

const MOST_MAKERS_NAMED = 7;
// In so many of the shoes listed.
const OFTEN = 3;

/** @param {PartView[]} parts */
const lateAmong = (parts) => parts.filter((part) => !part.revealed);

/** @param {PartView[]} parts @param {Names} names */
export function madeBy(parts, names) {
  const [given, late] = [parts.filter((part) => part.revealed), lateAmong(parts)];
  const madeWith =
    given.length > MOST_MAKERS_NAMED
      ? say("fairness.made_with_many", { count: given.length })
      : say("fairness.made_with", { names: given.map((part) => names.labelOf(part)) });
  const makers = given.length ? madeWith : say("fairness.server_alone");
  return late.length ? `${makers} ${say("fairness.late", { count: late.length })}` : makers;
}

/** @param {JudgedShoe} failed @param {Names} names */
export function faultWords({ verdict: { fault }, wentBack }, names) {
  if (typeof fault === "string") return fault;
  const { key, params } = fault;
  const name = params.player === undefined ? "" : names.labelOf({ player: params.player, name: params.name ?? "" });
  // The notes may have been taken by a later page.
  return [sayIfKnown(key, { ...params, name }), wentBack && say("fairness.went_back")].filter(Boolean).join(" ");
}

/** @param {JudgedShoe} judged @param {JudgedShoe[]} listed it and the other recent shoes @param {Names} names */
export function inWords(judged, listed, names) {
  const { fault, parts, cardsSeen, hadAPart } = judged.verdict;
  if (fault) return faultWords(judged, names);
  const allLate = listed.flatMap(({ verdict }) => lateAmong(verdict.parts));
  const oftenLate = lateAmong(parts).filter(
    ({ player }) => allLate.filter((part) => part.player === player).length >= OFTEN,
  );
  const sentences = [
    cardsSeen ? say("fairness.cards_match", { count: cardsSeen }) : say("fairness.saw_none"),
    madeBy(parts, names),
    oftenLate.length && say("fairness.often_late", { names: oftenLate.map((part) => names.labelOf(part)) }),
    hadAPart && say("fairness.own_part"),
    judged.byLot && !parts.some(({ pledge }) => pledge in judged.own) && say("crowd.not_drawn"),
    lateAmong(parts).some(({ pledge }) => pledge in judged.own) && say("fairness.own_part_late"),
    judged.redrawn && say("fairness.redrawn"),
    judged.redrawn && listed.filter(({ redrawn }) => redrawn).length >= OFTEN && say("fairness.often_redrawn"),
  ];
  return sentences.filter(Boolean).join(" ");
}
