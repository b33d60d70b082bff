// The room's one clock, as a ring that empties.

import { make, setText } from "../../../shared/dom.js";
import { say } from "../../../shared/wording/words.js";
import { URGENT_SECONDS } from "../../notices/status_line.js";

export class BeatClock {
  node = make("p", "beat-clock");

  constructor() {
    this.node.setAttribute("role", "timer");
    this.node.setAttribute("aria-label", say("party.seconds_left"));
  }

  /** @param {number | null} seconds null while no clock runs @param {number} timer what it starts from */
  draw(seconds, timer) {
    setText(this.node, seconds === null ? "" : String(seconds));
    this.node.classList.toggle("urgent", seconds !== null && seconds <= URGENT_SECONDS);
    this.node.style.setProperty("--left", String((seconds ?? 0) / timer));
  }
}
