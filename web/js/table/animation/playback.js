// The state on the screen, which follows the real one event by event. Cards come one at a time, and nothing that follows from one is shown until it has landed.

import { applyEvent, applyLanding, isCard, startsADeal } from "./apply_event.js";

/** @import {PlayEvent, TableView} from "../../shared/protocol.js" */
/** @import {CardMove} from "./apply_event.js" */

// The server allows 300 ms for each card, so a deal always ends before anyone's thinking time begins.
export const CARD_MS = 230;
export const FLIP_MS = 320;
// Nobody is on turn while the dealer plays.
const DEALER_MS = 560;
const LONGEST_BACKLOG_MS = 7000;

/**
 * @typedef {object} PlaybackOwner
 * @property {() => boolean} isStill whether to skip to each state, as in a hidden tab
 * @property {(event: PlayEvent, after: TableView, animated: boolean) => void} onEvent
 * @property {(card: CardMove, after: TableView) => void} onLanded
 * @property {() => void} onChange
 */

/** A repeat is the same card for another seat. @typedef {{event: PlayEvent | null, after: TableView, pause: number, isRepeat?: boolean, waiting?: (() => void)[]}} Step */

/** @param {PlayEvent} event */
function pauseAfter(event) {
  if (event.type === "reveal" || (event.type === "dealer_card" && event.total !== null)) return DEALER_MS;
  return event.type === "card" || event.type === "dealer_card" ? CARD_MS : 0;
}

/** @param {PlayEvent} event */
const isPartOfADeal = (event) =>
  event.type === "card" || event.type === "shuffle_discards" || (event.type === "dealer_card" && event.total === null);

export class Playback {
  /** Whether what was last shown should move into place. */
  animated = false;
  /** Whether a round's first cards are still coming. */
  isDealing = false;
  /** The cards in the air that no drawing has set off yet. @type {CardMove[]} */
  toFly = [];

  /** The layout may change the pauses. @type {(steps: Step[]) => Step[]} */
  pace = (steps) => steps;

  /** @type {Step[]} */
  #script = [];
  /** One card, for each hand that it goes to. @type {{card: CardMove, after: TableView}[]} */
  #inTheAir = [];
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
    const steps = this.pace(events.map((event) => ({ event, after, pause: pauseAfter(event) })));
    this.#script.push(...steps, { event: null, after, pause: 0 });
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

  /** Do something once all that has arrived so far has been shown. For news that comes by another way than the states. @param {() => void} action */
  afterwards(action) {
    const last = this.#script.at(-1);
    if (last) (last.waiting ??= []).push(action);
    else action();
  }

  /** @param {boolean} paced */
  #advance(paced) {
    this.#timer = 0;
    this.animated = paced;
    this.#land();
    for (let step; (step = this.#script.shift());) {
      this.#show(step, paced);
      if (!paced) this.#land();
      else if (step.pause) {
        this.#wait(step);
        break;
      }
    }
    this.#owner.onChange();
  }

  /** @param {Step} step @param {boolean} paced */
  #show({ event, after, isRepeat, waiting = [] }, paced) {
    const { shoe } = this.shown;
    this.isDealing = startsADeal(event, this.shown) || (this.isDealing && event !== null && isPartOfADeal(event));
    this.shown = event ? applyEvent(this.shown, event, after) : after;
    if (isRepeat) this.shown.shoe = shoe;
    if (event && isCard(event)) {
      this.#inTheAir.push({ card: event, after });
      this.toFly.push(event);
    }
    if (event) this.#owner.onEvent(event, after, paced && !isRepeat);
    for (const action of waiting) action();
  }

  /** A card's flight is the first part of its pause, so landing it delays nothing. @param {Step} step */
  #wait({ event, pause }) {
    const flight = event?.type === "reveal" ? FLIP_MS : CARD_MS;
    const goOn = () => this.#advance(true);
    const land = () => {
      this.#timer = setTimeout(goOn, pause - flight);
      this.#land();
      this.#owner.onChange();
    };
    this.#timer = this.#inTheAir.length && pause > flight ? setTimeout(land, flight) : setTimeout(goOn, pause);
  }

  #land() {
    this.toFly = [];
    for (const { card, after } of this.#inTheAir.splice(0)) {
      this.shown = applyLanding(this.shown, card, after);
      this.#owner.onLanded(card, after);
    }
  }
}
