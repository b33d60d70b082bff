// The decisions that the learner got wrong. Each comes back after a few other hands, until it has been right twice running.

/** @import {SeededMove} from "../../shared/protocol.js" */

/** @typedef {{seed: number, moves: SeededMove[]}} Play what the server needs to deal a hand and play it so far */
/** @typedef {Play & {cards: string}} Decision with its cards, to tell whether the play still leads to it */
/** @typedef {Decision & {wait: number, wasRight: boolean}} Missed `wait` counts the hands to end before it is due */

const MOST_KEPT = 30;
// Each counts the hand in play too.
const [WAIT_AFTER_WRONG, WAIT_AFTER_RIGHT] = [4, 9];

/** Whether the server takes the seeds and moves is for the server to say. @param {Partial<Missed> | null} note */
const isSound = (note) =>
  Number.isInteger(note?.seed) &&
  Array.isArray(note?.moves) &&
  typeof note?.cards === "string" &&
  Number.isInteger(note.wait) &&
  Number(note.wait) <= WAIT_AFTER_RIGHT;

/** @param {Decision} one @param {Decision} other */
const isSame = (one, other) => one.seed === other.seed && one.cards === other.cards;

export class MissedHands {
  /** The oldest first. @type {Missed[]} */
  #notes = [];
  #key;

  /** @param {string | null} key in the browser's storage. Without one, or without storage, the notes last until the page closes. */
  constructor(key) {
    this.#key = key;
  }

  get count() {
    return this.#read().length;
  }

  /** @returns {Decision | undefined} */
  due() {
    return this.#read().find(({ wait }) => wait <= 0);
  }

  /** @param {Decision} decision @param {boolean} isRight @returns {"will_return" | "once_more" | "learnt" | null} what becomes of it, if it is or was among the notes */
  note(decision, isRight) {
    const before = this.#read().find((note) => isSame(note, decision));
    if (isRight && !before) return null;
    this.forget(decision);
    if (isRight && before?.wasRight) return "learnt";
    const wait = isRight ? WAIT_AFTER_RIGHT : WAIT_AFTER_WRONG;
    this.#write([...this.#notes, { ...decision, wait, wasRight: isRight }].slice(-MOST_KEPT));
    return isRight ? "once_more" : "will_return";
  }

  /** @param {Decision} decision */
  forget(decision) {
    this.#write(this.#read().filter((note) => !isSame(note, decision)));
  }

  handEnded() {
    this.#write(this.#read().map((note) => ({ ...note, wait: Math.max(0, note.wait - 1) })));
  }

  /** Afresh each time, since another tab may have written. */
  #read() {
    try {
      if (this.#key)
        this.#notes = JSON.parse(localStorage.getItem(this.#key) ?? "[]")
          .filter(isSound)
          .slice(-MOST_KEPT);
    } catch {}
    return this.#notes;
  }

  /** @param {Missed[]} notes */
  #write(notes) {
    this.#notes = notes;
    try {
      if (this.#key) localStorage.setItem(this.#key, JSON.stringify(notes));
    } catch {
      this.#key = null;
    }
  }
}
