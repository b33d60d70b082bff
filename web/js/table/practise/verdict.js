// What to say of a move. The server has graded every move of the decision, and the page only words that.

import { printedRank, rankName, totalWords } from "../../shared/cards/card_wording.js";
import { say, sayIfKnown } from "../../shared/wording/words.js";

/** @import {Grading, HandView, Move} from "../../shared/protocol.js" */

/** @typedef {{isRight: boolean, title: string, why: string}} Verdict */

/** @param {Move} move @param {Grading} grading @param {HandView} hand @param {string} upcard @returns {Verdict} */
export function verdictOn(move, { best, reason, level, charted }, hand, upcard) {
  const { total } = hand;
  const kind = move === best ? "best" : level.includes(move) ? "level" : move === charted ? "charted" : "wrong";
  const other = kind === "level" ? move : (level[0] ?? best);
  const params = { move: say(`hint.move.${best}`), other: say(`hint.move.${other}`), up: rankName(upcard), total };
  // The reasons to hit weigh it against standing. "No card can take you over 21" is as true of a double or a split.
  const against = kind === "wrong" && best === "hit" ? sayIfKnown(`practise.against.${move}`, params) : null;
  const isOfAPair = move === "split" || best === "split";
  const held = isOfAPair ? hand.cards.map(printedRank).join(",") : totalWords(hand);
  return {
    isRight: kind !== "wrong",
    title: say(`practise.verdict.${kind}`, { move: say(`move.${move}`), total: held }),
    why: against ?? sayIfKnown(`hint.why.${reason}`, params) ?? say("hint.why.long_run", params),
  };
}
