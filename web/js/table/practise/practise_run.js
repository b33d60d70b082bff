// One sitting of Practise: the hand, the verdict on the last move, and the tally. It draws nothing.

import { request } from "../../shared/server/api.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { verdictOn } from "./verdict.js";

/** @import {Move, PractiseHand} from "../../shared/protocol.js" */
/** @import {MissedHands, Play} from "./missed_hands.js" */
/** @import {Verdict} from "./verdict.js" */

/** @typedef {PractiseHand & {play: Play, isReturning: boolean}} Dealt */

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** The upcard and the hand that has to decide. @param {PractiseHand} hand */
const cardsOf = ({ dealer, hands, turn }) => (turn ? [dealer.cards[0], ...hands[turn.hand].cards].join(" ") : "");

/** Whether the server will never play this, as after damage to a note or a change of rules. @param {unknown} error */
const isUnplayable = (error) =>
  error instanceof Refusal && ["bad_message", "illegal_move", "too_large"].includes(error.code);

export class PractiseRun {
  /** @type {Dealt | null} */
  hand = null;
  /** @type {Verdict & {fate: ReturnType<MissedHands["note"]>} | null} */
  verdict = null;
  tally = { right: 0, made: 0 };
  isWaiting = false;
  /** @type {{error: unknown, retry: () => void} | null} */
  failure = null;
  /** The server's, if it has asked for one. */
  password = "";
  /** The next hand, asked for while this one's end is being read. @type {Promise<Dealt | null> | null} */
  #upcoming = null;
  #tableCode;
  #onChange;

  /** @param {MissedHands} missed @param {() => string | undefined} tableCode whose rules apply @param {() => void} onChange */
  constructor(missed, tableCode, onChange) {
    this.missed = missed;
    this.#tableCode = tableCode;
    this.#onChange = onChange;
  }

  deal() {
    if (this.isWaiting) return;
    this.verdict = null;
    this.#show(async () => {
      const upcoming = this.#upcoming;
      this.#upcoming = null;
      return (await upcoming) ?? this.#nextHand();
    });
  }

  /** The verdict shows at once, and the cards when they come. @param {Move} move */
  choose(move) {
    const { hand } = this;
    if (!hand?.turn || this.isWaiting || this.failure) return;
    const verdict = verdictOn(move, hand.turn.grading, hand.hands[hand.turn.hand], hand.dealer.cards[0] ?? "");
    this.verdict = { ...verdict, fate: this.missed.note({ ...hand.play, cards: cardsOf(hand) }, verdict.isRight) };
    this.tally = { right: this.tally.right + Number(verdict.isRight), made: this.tally.made + 1 };
    const play = { seed: hand.play.seed, moves: [...hand.play.moves, { move, seed: newSeed() }] };
    this.#show(async () => {
      const after = await this.#askIfPlayable(play, hand.isReturning);
      // Under other rules the same seeds may be another hand.
      if (after?.rules.decks === hand.rules.decks) return after;
      this.verdict = null;
      return this.#nextHand();
    });
  }

  /** @param {() => Promise<Dealt>} getHand */
  async #show(getHand) {
    [this.isWaiting, this.failure] = [true, null];
    this.#onChange();
    try {
      this.hand = await getHand();
      if (!this.hand.turn) {
        this.missed.handEnded();
        // If it fails, it is asked for again when it is wanted.
        this.#upcoming = this.#nextHand().catch(() => null);
      }
    } catch (error) {
      this.failure = { error, retry: () => this.#show(getHand) };
    }
    this.isWaiting = false;
    this.#onChange();
  }

  /** A missed hand that is due, though never two running, or else a new one. @returns {Promise<Dealt>} */
  async #nextHand() {
    const due = !this.hand?.isReturning && this.missed.due();
    if (due) {
      const hand = await this.#askIfPlayable({ seed: due.seed, moves: due.moves }, true);
      if (hand?.turn && cardsOf(hand) === due.cards) return hand;
      this.missed.forget(due);
    }
    return this.#ask({ seed: newSeed(), moves: [] }, false);
  }

  /** @param {Play} play @param {boolean} isReturning */
  async #askIfPlayable(play, isReturning) {
    try {
      return await this.#ask(play, isReturning);
    } catch (error) {
      if (isUnplayable(error)) return null;
      throw error;
    }
  }

  /** @param {Play} play @param {boolean} isReturning @returns {Promise<Dealt>} */
  async #ask(play, isReturning) {
    const wayIn = { code: this.#tableCode(), password: this.password || undefined };
    return { ...(await request("POST api/practise", { ...play, ...wayIn })), play, isReturning };
  }
}
