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

/** A view is plain JSON, and older TVs have no `structuredClone`. @param {TableView} state @returns {TableView} */
const copyOf = (state) => JSON.parse(JSON.stringify(state));

/** @param {PlayEvent} event */
function pauseAfter(event) {
  if (event.type === "reveal" || (event.type === "dealer_card" && event.total !== null)) return DEALER_MS;
  return event.type === "card" || event.type === "dealer_card" ? CARD_MS : 0;
}

export class Playback {
  /** Whether what was last shown should move into place. */
  animated = false;

  /** @type {{event: PlayEvent | null, after: TableView}[]} */
  #script = [];
  #timer = 0;
  #owner;

  /** @param {TableView} state @param {PlaybackOwner} owner */
  constructor(state, owner) {
    this.shown = copyOf(state);
    this.#owner = owner;
  }

  /** Show a state at once. @param {TableView} state */
  cut(state) {
    this.catchUp();
    this.shown = copyOf(state);
    this.animated = false;
  }

  /** Show the way to a state. @param {PlayEvent[]} events @param {TableView} state @param {boolean} urgent the viewer has a new turn in it */
  play(events, state, urgent) {
    const backlog = this.#script.reduce((sum, { event }) => sum + (event ? pauseAfter(event) : 0), 0);
    // Earlier cards still waiting would come out of the viewer's own time.
    if (backlog > (urgent ? 0 : LONGEST_BACKLOG_MS)) this.catchUp();
    const after = copyOf(state);
    this.#script.push(...events.map((event) => ({ event, after })), { event: null, after });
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
      applyEvent(this.shown, step.event, step.after);
      this.#owner.onEvent(step.event, step.after, paced);
      if (paced && pauseAfter(step.event)) {
        this.#timer = setTimeout(() => this.#advance(true), pauseAfter(step.event));
        break;
      }
    }
    this.#owner.onChange();
  }
}
