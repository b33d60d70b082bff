// A party's sealed bets turn over at the deal, and the biggest stay on show for the round.

import { drawList, make, setText, within } from "../../../shared/dom.js";
import { dollars, say } from "../../../shared/wording/words.js";
import { drawName, makeName } from "../../felt/nameplate.js";
import { TURNING_OVER } from "./seat_seals.js";

/** @import {Session} from "../../state/session.js" */

const MOST_SHOWN = { phone: 2, laptop: 3, tv: 4 };
const APART_MS = 160;

export class BiggestBets {
  #title = make("span", "bets-title");
  #list = make("ol");
  #node = make("div", "biggest-bets", this.#title, this.#list);
  #turnedIn = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {HTMLElement} parent @param {keyof typeof MOST_SHOWN} screen */
  drawIn(parent, screen) {
    const { state, names, playback } = this.#session;
    if (!state.contest) return this.#node.remove();
    if (this.#node.parentNode !== parent) parent.append(this.#node);
    const dealt = state.seats
      .flatMap((seat) => (seat?.hands.length ? [seat] : []))
      .sort((one, other) => other.bet - one.bet);
    const biggest = dealt.slice(0, MOST_SHOWN[screen]);
    const isBetting = state.contest.status === "running" && state.phase === "betting";
    this.#node.classList.toggle("turned", dealt.length > 0);
    setText(
      this.#title,
      dealt.length > biggest.length
        ? say("contest.biggest_bets")
        : dealt.length
          ? say("contest.bets")
          : isBetting
            ? say("contest.bets_sealed")
            : "",
    );
    drawList(
      this.#list,
      biggest,
      () => make("li", "", makeName(), make("b", "staked")),
      (node, seat) => {
        drawName(node, seat, names);
        setText(
          within(node, ".staked"),
          seat.stack < state.rules.min_bet && seat.net === null
            ? say("contest.all_in", { amount: seat.bet })
            : dollars(seat.bet),
        );
      },
    );
    if (!dealt.length || this.#turnedIn === (this.#turnedIn = state.round) || !playback.animated) return;
    // The biggest comes last.
    [...this.#list.children]
      .reverse()
      .forEach((node, place) =>
        node.animate(TURNING_OVER, { duration: 700, delay: place * APART_MS, easing: "ease-out", fill: "backwards" }),
      );
  }
}
