// The state on the screen, which follows the real one event by event so that cards come one at a time.

import { applyEvent } from "./apply_event.js";

/** @import {PlayEvent, TableView} from "../../shared/protocol.js" */

// The server allows 300 ms for each card, so a deal always ends before anyone's thinking time begins.
const CARD_MS = 230;
// Nobody is on turn while the dealer plays.
const DEALER_MS = 560;
const LONGEST_BACKLOG_MS = 7000;

/**
 * @typedef {object} PlaybackOwner
 * @property {() => boolean} isStill whether to skip to each state, as in a hidden tab
 * @property {(event: PlayEvent, after: TableView, animated: boolean) => void} onEvent
 * @property {() => void} onChange
 */

/** A repeat is the same card for another seat. @typedef {{event: PlayEvent | null, after: TableView, pause: number, isRepeat?: boolean}} Step */

/** @param {PlayEvent} event */
function pauseAfter(event) {
  if (event.type === "reveal" || (event.type === "dealer_card" && event.total !== null)) return DEALER_MS;
  return event.type === "card" || event.type === "dealer_card" ? CARD_MS : 0;
}

export class Playback {
  /** Whether what was last shown should move into place. */
  animated = false;

  /** A party sets its own. @type {(steps: Step[]) => Step[]} */
  pace = (steps) => steps;

  /** @type {Step[]} */
  #script = [];
  #timer = 0;
  #owner;

  /** @param {TableView} state @param {PlaybackOwner} owner */
  constructor(state, owner) {
    this.shown = { ...state };
    this.#owner = owner;
  }

  /** Show a state at once. @param {TableView} state */
  cut(state) {
    this.catchUp();
    this.shown = { ...state };
    this.animated = false;
  }

  /** Show the way to a state. @param {PlayEvent[]} events @param {TableView} state @param {boolean} urgent the viewer has a new turn in it */
  play(events, state, urgent) {
    const backlog = this.#script.reduce((sum, { pause }) => sum + pause, 0);
    // Earlier cards still waiting would come out of the viewer's own time.
    if (backlog > (urgent ? 0 : LONGEST_BACKLOG_MS)) this.catchUp();
    const after = { ...state };
    this.#script.push(...this.pace(events.map((event) => ({ event, after, pause: pauseAfter(event) }))), { event: null, after, pause: 0 });
    if (this.#owner.isStill()) return this.catchUp();
    if (urgent) clearTimeout(this.#timer);
    if (urgent || !this.#timer) this.#advance(true);
  }

  /** Skip to the end of what is waiting to be shown. */
  catchUp() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#script.length) this.#advance(false);
  }

  /** @param {boolean} paced */
  #advance(paced) {
    this.#timer = 0;
    this.animated = paced;
    for (let step; (step = this.#script.shift()); ) {
      if (!step.event) {
        this.shown = step.after;
        continue;
      }
      const { shoe } = this.shown;
      this.shown = applyEvent(this.shown, step.event, step.after);
      if (step.isRepeat) this.shown.shoe = shoe;
      this.#owner.onEvent(step.event, step.after, paced && !step.isRepeat);
      if (paced && step.pause) {
        this.#timer = setTimeout(() => this.#advance(true), step.pause);
        break;
      }
    }
    this.#owner.onChange();
  }
}
