// How the parts of the table page hear of what happens.

/** @import {ChatLine, ClubChangedFrame, Move, PlayEvent, ReactionFrame, TableView} from "../../shared/protocol.js" */
/** @import {CardMove} from "../animation/apply_event.js" */

/**
 * @typedef {object} Details
 * @property {null} change something is different, also in a hidden tab, where nothing is drawn
 * @property {TableView} draw at most once a frame, after a change. The next three follow it, in their order
 * @property {TableView} drawFormat
 * @property {TableView} drawLayout
 * @property {TableView} drawn
 * @property {{parent: HTMLElement, screen: "phone" | "laptop" | "tv"}} drawNews a layout has a place for the format's news
 * @property {{seconds: number | null, timer: number}} countdown what is left of a timer, or null while none runs
 * @property {Move | null} moveSent the player's, or null once it is refused
 * @property {number} boxPicked the player has tapped one of a party's hands
 * @property {PlayEvent[]} arrived a state has come, by these events; the screen may be behind it
 * @property {null} snapshot the state that has just arrived came whole, perhaps after events that were missed
 * @property {{event: PlayEvent, after: TableView, animated: boolean}} event one is being shown
 * @property {{card: CardMove, after: TableView}} landed the card of an event now lies on the felt
 * @property {null} renamed someone's name has changed, or been hidden, shown again or deleted
 * @property {null} moved to a new code
 * @property {null} signedOut the page only watches now
 * @property {string} gone why the table is closed to this page
 * @property {ChatLine | null} chat a new line, or null when all are replaced
 * @property {ReactionFrame} reaction
 * @property {Record<string, number>} watcherReactions how many of each emoji have come from the watch link
 * @property {ClubChangedFrame["changed"]} club this part has to be read again
 * @property {string} toast its text
 * @property {null} tapGuard has gone up or down
 */

export class Signals {
  #target = new EventTarget();

  /** @template {keyof Details} Name @param {Name} name @param {(detail: Details[Name]) => void} listener */
  on(name, listener) {
    this.#target.addEventListener(name, (signal) =>
      listener(/** @type {CustomEvent<Details[Name]>} */ (signal).detail),
    );
  }

  /** @template {keyof Details} Name @param {Name} name @param {Details[Name]} detail */
  fire(name, detail) {
    this.#target.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
