// What this browser remembers of each shoe: across reloads and tabs, where it may use storage.

/** @import {Account, PartView, Rules, TableView} from "../../shared/protocol.js" */
/** @import {Key} from "../../shared/wording/word_types.js" */
/** @import {Unsent} from "../connection/outbox.js" */

/**
 * @typedef {object} SeenRound
 * @property {number} decks
 * @property {Record<string, string>} drawn cards by their place in the round's order
 * @property {Record<string, string[]>} held cards by seat, and the dealer's
 * @property {Record<string, number>} nets by seat
 * @property {Record<string, string>} [ends] by seat, each hand's cards and outcome once it was settled
 * @property {Record<string, number>} [boxes] by seat, where there are several
 * @property {Partial<Rules>} [rules] those that bear on the dealing
 * @property {Record<string, string[]>} [beats] at a party, in place of `drawn`: the seats' cards of each beat, and of the deal as 0
 */

/** @typedef {{key: Extract<Key, `fairness.fault_${string}`>, params: {round?: string, player?: string, name?: string}}} Fault */

// A fault that is a string is empty for none, or an English sentence that an earlier release stored.
/** @typedef {{fault: Fault | string, parts: PartView[], lastRound: number, cardsSeen: number, hadAPart: boolean, read?: boolean}} Verdict */

/**
 * @typedef {object} ShoeEntry
 * @property {number} at when the shoe was first seen
 * @property {number} round the table's round at that time
 * @property {string} commitment as first seen
 * @property {string[] | null} pledges the list as first seen fixed
 * @property {string[]} revealed the pledges whose randomness the server said it had
 * @property {Record<string, string>} own this browser's randomness, by its hash
 * @property {boolean} [byLot] whether there were more players than parts
 * @property {Record<string, SeenRound>} rounds
 * @property {Verdict | null} verdict
 */

/** A session, as far as checking shoes needs one. @typedef {{latest: TableView, me: Account | null, code: string, shoeLog: ShoeLog, send: (command: Unsent) => Promise<void>}} ShoeWatcher */

const PREFIX = "holecard-shoe:";
const SHOES_KEPT = 50;

/** The notes on a shoe that has just been seen for the first time. @param {number} round @param {string} commitment @returns {ShoeEntry} */
export const newEntry = (round, commitment) => ({
  at: Date.now(),
  round,
  commitment,
  pledges: null,
  revealed: [],
  own: {},
  rounds: {},
  verdict: null,
});

export class ShoeLog {
  /** What was on the table when this page last took notes. */
  lastInSight = "";
  /** The next shoe's commitment and parts as they were then. @type {object | null} */
  lastNextSeed = null;
  /** The table's round as it was then. A new page cannot know, so any round may be an earlier one. */
  lastRound = Infinity;
  /** In case storage is switched off or full. @type {Map<string, string>} */
  #unsaved = new Map();
  #prefix;

  /** @param {string} table its watch code, which never changes */
  constructor(table) {
    this.#prefix = `${PREFIX}${table}:`;
  }

  /** @param {number} shoe @returns {ShoeEntry | null} */
  read(shoe) {
    return this.#read(this.#prefix + shoe);
  }

  /** @param {number} shoe @param {ShoeEntry} entry */
  write(shoe, entry) {
    const [key, text] = [this.#prefix + shoe, JSON.stringify(entry)];
    try {
      if (localStorage.getItem(key) !== text) localStorage.setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
    }
  }

  /** @param {number} shoe @param {(entry: ShoeEntry) => unknown} change */
  amend(shoe, change) {
    const entry = this.read(shoe);
    if (!entry) return;
    change(entry);
    this.write(shoe, entry);
  }

  /** @param {number} shoe */
  forget(shoe) {
    this.#forget(this.#prefix + shoe);
  }

  /** @param {string} player @param {string} name what they are called in this table's notes from now on */
  rename(player, name) {
    for (const { shoe, entry } of this.shoes()) {
      if (!entry.verdict) continue;
      const { parts, fault } = entry.verdict;
      for (const named of [...parts, typeof fault === "string" ? {} : fault.params])
        if (named.player === player) named.name = name;
      this.write(shoe, entry);
    }
  }

  /** This table's shoes, the latest first. */
  shoes() {
    return this.#keys()
      .flatMap((key) => {
        const entry = key.startsWith(this.#prefix) && this.#read(key);
        return entry ? [{ shoe: Number(key.slice(this.#prefix.length)), entry }] : [];
      })
      .sort((one, other) => other.shoe - one.shoe);
  }

  /** Forget the oldest shoes of any table. Those that pass never push out one that failed. */
  tidy() {
    const all = this.#keys().map((key) => ({ key, entry: this.#read(key) }));
    all.sort((one, other) => (other.entry?.at ?? 0) - (one.entry?.at ?? 0));
    for (const failed of [true, false]) {
      const alike = all.filter(({ entry }) => Boolean(entry?.verdict?.fault) === failed);
      for (const { key } of alike.slice(SHOES_KEPT)) this.#forget(key);
    }
  }

  #keys() {
    try {
      return [...new Set([...this.#unsaved.keys(), ...Object.keys(localStorage)])].filter((key) =>
        key.startsWith(PREFIX),
      );
    } catch {
      return [...this.#unsaved.keys()];
    }
  }

  /** @param {string} key @returns {ShoeEntry | null} */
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
