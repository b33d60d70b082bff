// A watcher's vote and score at one table. They are in the browser's storage, so all its tabs have the same.

/** @import {AudienceView, Move} from "../../shared/protocol.js" */

/** @typedef {{round: number, amount: number, box?: number} | {turn: number, move: Move}} Choice */
/** @typedef {{agreed: number, of: number}} Score */

/**
 * @typedef {object} Notes
 * @property {{vote: number, choice: Choice} | null} cast the latest, by the id of its vote
 * @property {{turn: number, move: Move}[]} unchecked moves voted for, whose move by the chart has not been told yet
 * @property {Score} majority
 * @property {Score} book
 */

// More turns than a round has. The chart's move for an older one will not come any more.
const MOST_UNCHECKED = 30;

/** @type {Notes} */
export const NO_NOTES = { cast: null, unchecked: [], majority: { agreed: 0, of: 0 }, book: { agreed: 0, of: 0 } };

/** @param {Score} score @param {boolean} agrees */
const counting = ({ agreed, of }, agrees) => ({ agreed: agreed + Number(agrees), of: of + 1 });

/** @param {Notes} notes @param {Notes["cast"]} cast @returns {Notes} */
export function withCast(notes, cast) {
  const replaced = notes.cast?.choice;
  const turn = cast?.choice && "turn" in cast.choice ? cast.choice.turn : null;
  const isTakenBack = (/** @type {{turn: number}} */ each) =>
    each.turn === turn || (!cast && replaced && "turn" in replaced && each.turn === replaced.turn);
  const others = notes.unchecked.filter((each) => !isTakenBack(each));
  const unchecked = cast && "turn" in cast.choice ? [...others, cast.choice] : others;
  return { ...notes, cast, unchecked: unchecked.slice(-MOST_UNCHECKED) };
}

/**
 * Score the votes on moves whose outcome is known. Scoring takes a vote out of the notes, so no tab can count it again.
 * @param {Notes} notes @param {Pick<AudienceView, "last" | "book">} audience @returns {Notes} the same notes if there is no news
 */
export function scored(notes, { last, book }) {
  const { cast } = notes;
  if (cast && cast.vote === last?.id && "move" in cast.choice)
    notes = { ...notes, cast: null, majority: counting(notes.majority, cast.choice.move === last.move) };
  for (const { turn, move } of book) {
    const own = notes.unchecked.find((each) => each.turn === turn);
    const unchecked = notes.unchecked.filter((each) => each !== own);
    if (own) notes = { ...notes, unchecked, book: counting(notes.book, own.move === move) };
  }
  return notes;
}

/** Storage may be switched off, and then the notes last until the page closes. */
export class VoteNotes {
  latest = NO_NOTES;
  #key;

  /** @param {string} table @param {() => void} onChange by another tab */
  constructor(table, onChange) {
    this.#key = `holecard-votes:${table}`;
    this.read();
    addEventListener("storage", ({ key }) => key === this.#key && this.read() && onChange());
  }

  /** Afresh, since a tab that slept has not heard what the others wrote. */
  read() {
    try {
      this.latest = { ...this.latest, ...JSON.parse(localStorage.getItem(this.#key) ?? "{}") };
    } catch {}
    return this.latest;
  }

  /** @param {(notes: Notes) => Notes} change */
  amend(change) {
    const before = this.read();
    this.latest = change(before);
    try {
      if (this.latest !== before) localStorage.setItem(this.#key, JSON.stringify(this.latest));
    } catch {}
  }
}
