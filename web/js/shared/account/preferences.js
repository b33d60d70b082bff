// What this browser's player prefers, and has learnt. Storage may be switched off, and then it lasts until the page closes.

/** @import {Move} from "../protocol.js" */

const KEY = "holecard-preferences";
const TIMES_TO_LEARN = 3;

/** Either answer to insurance teaches both. @param {Move} move */
const lessonOf = (move) => (move === "decline" ? "insure" : move);

/** @returns {Partial<Preferences>} */
function readStored() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return stored ? { knowsTheGame: true, ...stored, timesMade: { ...stored.timesMade } } : {};
  } catch {
    return {};
  }
}

export class Preferences {
  sound = true;
  standOn21 = true;
  shortcuts = true;
  hints = false;
  /** Whether a hint also shows what each move is worth. */
  figures = false;
  streaming = false;
  /** Whether they have answered the offer of "how to play", or have played. */
  knowsTheGame = false;
  wasOfferedLesson = false;
  /** @type {Partial<Record<Move, number>>} */
  timesMade = {};
  wasOfferedRecovery = false;

  constructor() {
    Object.assign(this, readStored());
  }

  /** @param {() => void} onChange */
  followOtherTabs(onChange) {
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      Object.assign(this, readStored());
      onChange();
    });
  }

  /** @param {"sound" | "standOn21" | "shortcuts" | "hints" | "figures" | "streaming" | "knowsTheGame" | "wasOfferedLesson" | "wasOfferedRecovery"} name @param {boolean} wanted */
  set(name, wanted) {
    this.#store({ [name]: wanted });
  }

  /** @param {Move} move */
  hasLearnt(move) {
    return (this.timesMade[lessonOf(move)] ?? 0) >= TIMES_TO_LEARN;
  }

  /** @param {Move} move */
  noteMade(move) {
    if (this.hasLearnt(move)) return;
    const timesMade = { ...readStored().timesMade, ...this.timesMade };
    timesMade[lessonOf(move)] = (timesMade[lessonOf(move)] ?? 0) + 1;
    this.#store({ timesMade, knowsTheGame: true });
  }

  /** On top of what is stored, which a tab that slept may not have heard of. @param {Partial<Preferences>} changes */
  #store(changes) {
    Object.assign(this, changes);
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...this, ...readStored(), ...changes }));
    } catch {}
  }
}
