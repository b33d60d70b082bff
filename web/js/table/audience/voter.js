// Playing the audience's seat as one of many: the player's controls, whose taps are votes.

import { Refusal } from "../../shared/wording/refusals.js";
import { dollars, say } from "../../shared/wording/words.js";
import { moveLabel } from "../controls/move_buttons.js";
import { announce } from "../notices/announcements.js";
import { audienceResultWords } from "../state/seat_news.js";
import { VoteNotes, scored, withCast } from "./vote_notes.js";
import { openingWords } from "./vote_wording.js";

/** @import {AudienceView, Move, SeatView} from "../../shared/protocol.js" */
/** @import {Decision, Mover} from "../state/mover.js" */
/** @import {Session} from "../state/session.js" */
/** @import {Choice} from "./vote_notes.js" */

// The buttons are off for half of this, or of the time left, when one vote on a move follows another.
const LATE_TAP_MS = 2000;

/** @implements {Mover} */
export class Voter {
  decidesAlone = false;
  /** Someone who has the invite is offered a seat first, and votes only by choice. */
  hasChosenToVote = false;
  /** The last vote that the controls were for. @type {AudienceView["vote"]} */
  #offered = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.notes = new VoteNotes(session.watchCode, () => session.changed());
    session.on("event", ({ event }) => event.type === "votes" && this.#score());
    session.on("snapshot", () => this.#castAgain());
    session.on("change", () => {
      this.hasChosenToVote &&= !session.ownSeat;
      this.#score();
      this.#followVote();
    });
    // The first snapshot may have come while this was loading.
    this.#castAgain();
  }

  /** Not for a player who has a seat, even on the watch link. @returns {boolean} */
  get mayJoin() {
    const { state, me } = this.#session;
    return Boolean(state.audience) && !state.seats.some((seat) => seat && seat.player === me?.id);
  }

  /** @returns {boolean} */
  get isInAudience() {
    return (this.#session.watchOnly || this.hasChosenToVote) && this.mayJoin;
  }

  /** @returns {boolean} */
  get isVoting() {
    return this.isInAudience && !this.#session.stage.isUp;
  }

  /** @returns {number} */
  get seatNumber() {
    return this.#session.state.audience?.seat ?? -1;
  }

  /** @returns {SeatView | null} */
  get seat() {
    const { state, format } = this.#session;
    const [seat, choice] = [state.seats[this.seatNumber], this.#choice];
    if (!seat) return null;
    const turn = seat.turn?.id === this.#open?.turn ? seat.turn : null;
    if (!this.takesBets) return { ...seat, turn, upcoming_moves: [] };
    const { amount = 0, box = seat.box } = choice && "amount" in choice ? choice : {};
    // Outside a contest, the audience is given the chips for whatever it bets.
    const chips = format.isForMoney ? seat.stack + 2 * state.rules.max_bet : seat.stack;
    return { ...seat, bet: amount, box, stack: chips - amount };
  }

  /** @returns {string} */
  get panel() {
    const [{ state, format }, { seat }] = [this.#session, this];
    if (!seat?.hands.length) return format.endWords(state) ? "" : "betting";
    return state.phase === "insurance" && seat.turn ? "insuring" : "moves";
  }

  /** @returns {boolean} */
  get takesBets() {
    return this.#open?.turn === null;
  }

  /** @returns {Mover["clock"]} */
  get clock() {
    const { state, playerMover } = this.#session;
    return this.#open ? { deadline: this.#open.deadline, timer: state.timers.audience } : playerMover.clock;
  }

  /** @returns {Move | undefined} */
  get votedMove() {
    const choice = this.#choice;
    return choice && "move" in choice ? choice.move : undefined;
  }

  /** @returns {string} */
  get status() {
    const [{ state, connection, layout }, { seat }, choice] = [this.#session, this, this.#choice];
    if (!seat) return "";
    // At a party, the result is written under the cards.
    if (!this.#open) return layout.showsEachSeat && seat.net !== null ? audienceResultWords(seat.net) : "";
    if (connection.unanswered.some(({ type }) => type === "vote")) return say("bet.sending");
    if (!choice) return openingWords(state, seat);
    const voted = "move" in choice ? moveLabel(choice.move, state, seat) : dollars(choice.amount);
    return say("audience.your_vote", { choice: voted });
  }

  /** @param {Parameters<Mover["betLabel"]>[0]} bet @returns {string} */
  betLabel({ amount, isPlaced }) {
    if (!amount || !this.takesBets) return say("audience.vote");
    return isPlaced ? say("audience.voted") : say("audience.vote_amount", { amount });
  }

  /** @param {Decision} decision @returns {Promise<void>} */
  async send(decision) {
    // Clear empties the form. A vote can be replaced, but not taken back.
    if (decision.type === "bet" && !decision.amount) return;
    const [session, vote, { notes }] = [this.#session, this.#open, this];
    const isForThisVote =
      decision.type === "move" ? decision.turn === vote?.turn : this.takesBets && decision.round === vote?.round;
    if (!vote || !isForThisVote) throw new Refusal("too_late", "vote_closed");
    /** @type {Choice} */
    const choice =
      decision.type === "move"
        ? { turn: decision.turn, move: decision.move }
        : { round: decision.round, amount: decision.amount, box: decision.box ?? undefined };
    const [before, cast] = [notes.read().cast, { vote: vote.id, choice }];
    notes.amend((each) => withCast(each, cast));
    try {
      await session.send({ type: "vote", ...choice });
      announce(this.status);
    } catch (error) {
      const isStillCast = JSON.stringify(notes.read().cast) === JSON.stringify(cast);
      // A second tap on the same choice has withdrawn the first, and stands in its place.
      if (isStillCast && !(error instanceof Refusal && error.code === "withdrawn"))
        notes.amend((each) => withCast(each, before?.vote === vote.id ? before : null));
      throw error;
    } finally {
      session.changed();
    }
  }

  /** The vote on the screen, unless the table has closed it. */
  get #open() {
    const { state, latest } = this.#session;
    const vote = latest.audience?.vote;
    return vote && vote.id === state.audience?.vote?.id ? vote : null;
  }

  /** This browser's, in the open vote. */
  get #choice() {
    const { cast } = this.notes.latest;
    return cast && cast.vote === this.#open?.id ? cast.choice : null;
  }

  /** A server that has died has lost the votes that it held. */
  #castAgain() {
    const [session, { cast }] = [this.#session, this.notes.read()];
    if (!cast || cast.vote !== session.latest.audience?.vote?.id) return;
    session
      .send({ type: "vote", ...cast.choice })
      .catch(() => {})
      .finally(() => session.changed());
  }

  #score() {
    const { audience } = this.#session.state;
    if (audience && scored(this.notes.latest, audience) !== this.notes.latest)
      this.notes.amend((notes) => scored(notes, audience));
  }

  #followVote() {
    const [{ state, taps, connection, speaker }, before, vote] = [this.#session, this.#offered, this.#open];
    const { seat } = this;
    if (!this.isVoting || !vote || !seat || vote.id === before?.id) return;
    this.#offered = vote;
    announce(openingWords(state, seat, { isSpoken: true }));
    if (vote.turn === null) return;
    // The clock ended the last vote, not this voter's tap, so a finger may still be on its way.
    if (before?.turn && before.round === vote.round)
      taps.guardNextDecision("unasked", Math.min(LATE_TAP_MS, (vote.deadline ?? Infinity) - connection.now()));
    else speaker.play("turn");
  }
}
