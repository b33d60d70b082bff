// What this browser's player prefers, and has learnt. Storage may be switched off, and then it lasts until the page closes.

/** @import {Move} from "../../shared/protocol.js" */

const KEY = "holecard-preferences";
const TIMES_TO_LEARN = 3;

/** Either answer to insurance teaches both. @param {Move} move */
const lessonOf = (move) => (move === "decline" ? "insure" : move);

export class Preferences {
  sound = true;
  standOn21 = true;
  shortcuts = true;
  hints = false;
  /** Whether a hint also shows what each move is worth. */
  figures = false;
  streaming = false;
  /** Whether they have been offered "how to play", or played before there was one. */
  knowsTheGame = false;
  /** @type {Partial<Record<Move, number>>} */
  timesMade = {};
  wasOfferedRecovery = false;

  constructor() {
    try {
      const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
      if (stored) Object.assign(this, { knowsTheGame: true }, stored, { timesMade: { ...stored.timesMade } });
    } catch {}
  }

  /** @param {"sound" | "standOn21" | "shortcuts" | "hints" | "figures" | "streaming" | "knowsTheGame" | "wasOfferedRecovery"} name @param {boolean} wanted */
  set(name, wanted) {
    this[name] = wanted;
    this.#store();
  }

  /** @param {Move} move */
  hasLearnt(move) {
    return (this.timesMade[lessonOf(move)] ?? 0) >= TIMES_TO_LEARN;
  }

  /** @param {Move} move */
  noteMade(move) {
    if (this.hasLearnt(move)) return;
    this.timesMade[lessonOf(move)] = (this.timesMade[lessonOf(move)] ?? 0) + 1;
    this.knowsTheGame = true;
    this.#store();
  }

  #store() {
    try {
      localStorage.setItem(KEY, JSON.stringify(this));
    } catch {}
  }
}
