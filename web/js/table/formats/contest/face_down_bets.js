// Sealed bets at a table of seven: face down on each seat, and turned over at the deal.

import { byId, make, setText } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";

/** @import {Session} from "../../state/session.js" */

export const TURNING_OVER = {
  transform: ["perspective(20em) rotateX(90deg) scale(1.5)", "perspective(20em) scale(1.5)", "none"],
};

/** @param {Session} session */
export function showFaceDownBets(session) {
  /** The seats whose bets have been turned over since the last drawing. @type {Set<number>} */
  const turned = new Set();
  session.on("event", ({ event, after, animated }) => {
    if (event.type === "bet" && event.amount && after.contest && animated) turned.add(event.seat);
  });
  session.on("drawFormat", ({ seats, phase }) => {
    for (const [number, stake] of byId("seats").querySelectorAll(".seat .stake").entries()) {
      const isSealed = phase === "betting" && Boolean(seats[number]?.sealed);
      const label = stake.querySelector(".seal") ?? stake.appendChild(make("span", "seal"));
      // The player's own bet stays in sight beside the word.
      stake.classList.toggle("face-down", isSealed && !seats[number]?.bet);
      setText(label, isSealed ? say("contest.sealed") : "");
      if (turned.has(number)) stake.animate(TURNING_OVER, { duration: 800, easing: "ease-out" });
    }
    turned.clear();
  });
}
