// What this browser remembers of each shoe: across reloads and tabs, where it may use storage.

/** @import {Part} from "../../shared/types.js" */

/**
 * @typedef {object} SeenRound
 * @property {number} decks
 * @property {Record<string, string>} drawn cards by their place in the round's order
 * @property {Record<string, string[]>} held cards by seat, and the dealer's
 * @property {Record<string, number>} nets by seat
 */

/** @typedef {{fault: string, parts: Part[], lastRound: number, cardsSeen: number, hadAPart: boolean, read?: boolean}} Verdict */

/**
 * @typedef {object} Notes
 * @property {number} at when the shoe was first seen
 * @property {number} round the table's round at that time
 * @property {string} commitment as first seen
 * @property {string[] | null} pledges the list as first seen fixed
 * @property {string[]} revealed the pledges whose randomness the server said it had
 * @property {Record<string, string>} own this browser's randomness, by its hash
 * @property {Record<string, SeenRound>} rounds
 * @property {Verdict | null} verdict
 */

const PREFIX = "holecard-shoe:";
const SHOES_KEPT = 50;

export class Notebook {
  /** In case storage is switched off or full. @type {Map<string, string>} */
  #unsaved = new Map();
  #prefix;

  /** @param {string} table its watch code, which never changes */
  constructor(table) {
    this.#prefix = `${PREFIX}${table}:`;
  }

  /** @param {number} shoe @returns {Notes | null} */
  read(shoe) {
    return this.#read(this.#prefix + shoe);
  }

  /** @param {number} shoe @param {Notes} notes */
  write(shoe, notes) {
    const [key, text] = [this.#prefix + shoe, JSON.stringify(notes)];
    try {
      if (localStorage.getItem(key) !== text) localStorage.setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
    }
  }

  /** @param {number} shoe @param {(notes: Notes) => unknown} change */
  amend(shoe, change) {
    const notes = this.read(shoe);
    if (!notes) return;
    change(notes);
    this.write(shoe, notes);
  }

  /** @param {number} shoe */
  forget(shoe) {
    this.#forget(this.#prefix + shoe);
  }

  /** This table's shoes, the latest first. */
  shoes() {
    return this.#keys()
      .flatMap((key) => {
        const notes = key.startsWith(this.#prefix) && this.#read(key);
        return notes ? [{ shoe: Number(key.slice(this.#prefix.length)), notes }] : [];
      })
      .sort((one, other) => other.shoe - one.shoe);
  }

  /** Forget the oldest shoes of any table. Those that pass never push out one that failed. */
  tidy() {
    const all = this.#keys().map((key) => ({ key, notes: this.#read(key) }));
    all.sort((one, other) => (other.notes?.at ?? 0) - (one.notes?.at ?? 0));
    for (const failed of [true, false]) {
      const alike = all.filter(({ notes }) => Boolean(notes?.verdict?.fault) === failed);
      for (const { key } of alike.slice(SHOES_KEPT)) this.#forget(key);
    }
  }

  #keys() {
    try {
      return [...new Set([...this.#unsaved.keys(), ...Object.keys(localStorage)])].filter((key) => key.startsWith(PREFIX));
    } catch {
      return [...this.#unsaved.keys()];
    }
  }

  /** @param {string} key @returns {Notes | null} */
  #read(key) {
    try {
      return JSON.parse(this.#unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  #forget(key) {
    this.#unsaved.delete(key);
    try {
      localStorage.removeItem(key);
    } catch {}
  }
}
