// Sealed bets at a table of seven: face down on each seat, and turned over at the deal.

import { byId, make, setText, within } from "../../../shared/dom.js";
import { say } from "../../../shared/wording/words.js";

/** @import {Session} from "../../state/session.js" */

export const TURNING_OVER = {
  transform: ["perspective(20em) rotateX(90deg) scale(1.5)", "perspective(20em) scale(1.5)", "none"],
};

export class SeatSeals {
  /** The seats whose bets have been turned over since the last drawing. @type {Set<number>} */
  #turned = new Set();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("event", ({ event, after, animated }) => {
      if (event.type === "bet" && event.amount && after.contest && animated) this.#turned.add(event.seat);
    });
  }

  /** @returns {void} */
  draw() {
    const { seats, phase } = this.#session.state;
    byId("seats")
      .querySelectorAll(".seat")
      .forEach((node, number) => {
        const [seat, stake] = [seats[number], within(node, ".stake")];
        const isSealed = phase === "betting" && Boolean(seat?.sealed);
        // The player's own stays in sight beside the word.
        stake.classList.toggle("face-down", isSealed && !seat?.bet);
        setText(
          stake.querySelector(".seal") ?? stake.appendChild(make("span", "seal")),
          isSealed ? say("contest.sealed") : "",
        );
        if (this.#turned.has(number)) stake.animate(TURNING_OVER, { duration: 800, easing: "ease-out" });
      });
    this.#turned.clear();
  }
}
