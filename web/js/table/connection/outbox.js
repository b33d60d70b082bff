// Commands that the server has not answered yet. One is under way at a time, which keeps their order.

import { Refusal, refusalFrom } from "../../shared/wording/refusals.js";
import { corrects, overrules } from "./overruling.js";

/** @import {AckFrame, BusyFrame, Command, ErrorFrame} from "../../shared/protocol.js" */

/** A command before it has its id. @template [Each=Command] @typedef {Each extends unknown ? Omit<Each, "id"> : never} Unsent */

/** @typedef {{command: Unsent, resolve: (seq: number) => void, reject: (error: Error) => void}} Wish */
/** A correction has `sentAfter`: the `seq` known when it first went out, or null until it has. @typedef {Wish & {id: string, madeAt: number, timesRefused: number, isPutOff?: boolean, sentAfter?: number | null}} Waiting */

// The server remembers an id for five minutes. After that, a resend could apply twice.
const RESEND_FOR_MS = 4 * 60_000;
// A reaction is about what has just happened.
const RESEND_REACTION_FOR_MS = 15_000;
const UNAVAILABLE_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 5000;
// The server closes the socket on a message of 16 KB, and we would send it again for minutes.
const LARGEST_BYTES = 16_000;

/** Pages on plain http have no `crypto.randomUUID`. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

/** @param {Waiting} waiting */
const isStale = ({ command, madeAt }) =>
  Date.now() - madeAt > (command.type === "react" ? RESEND_REACTION_FOR_MS : RESEND_FOR_MS);

/** It has no words, since the player has changed their own mind. */
const withdrawn = () => Object.assign(new Refusal("withdrawn"), { message: "" });

/** A correction keeps the id, because the first may have been stored: the server then does one of the two, never both. @param {Waiting} earlier @param {Wish} later */
function correct(earlier, later) {
  earlier.reject(withdrawn());
  if (JSON.stringify(later.command) !== JSON.stringify(earlier.command)) earlier.sentAfter = null;
  Object.assign(earlier, later);
}

export class Outbox {
  /** @type {Waiting[]} */
  #waiting = [];
  #transmit;
  #pause = 0;

  /** @param {(command: Command) => number | null} transmit gives the latest `seq` known, or null if there is no socket to write to */
  constructor(transmit) {
    this.#transmit = transmit;
  }

  get isEmpty() {
    return !this.#waiting.length;
  }

  /** Whether a busy server has put the oldest command off. */
  get isPutOff() {
    return Boolean(this.#waiting[0]?.isPutOff);
  }

  /** The commands that have no answer yet, oldest first. */
  get unanswered() {
    return this.#waiting.map(({ command }) => command);
  }

  /** The one way in. Resolves with the `seq` that stored it, or rejects with a `Refusal`. @param {Unsent} command @returns {Promise<number>} */
  send(command) {
    return new Promise((resolve, reject) => {
      if (new TextEncoder().encode(JSON.stringify(command)).length > LARGEST_BYTES) throw new Refusal("too_large");
      this.dropOverruledBy(command);
      const earlier = this.#waiting.find((each) => corrects(command, each.command));
      if (earlier) return correct(earlier, { command, resolve, reject });
      // The wall clock, because `performance.now` stands still while a phone sleeps.
      this.#waiting.push({ id: newId(), command, madeAt: Date.now(), timesRefused: 0, resolve, reject });
      if (this.#waiting.length === 1) this.resend();
    });
  }

  /** Never send those again, though the oldest may have arrived already. @param {Unsent} later */
  dropOverruledBy(later) {
    const [oldest] = this.#waiting;
    const dropped = this.#waiting.filter(({ command }) => overrules(later, command));
    this.#waiting = this.#waiting.filter((each) => !dropped.includes(each));
    for (const { reject } of dropped) reject(withdrawn());
    if (this.#waiting[0] !== oldest) this.resend();
  }

  /** Give up on them all: they are a player's whom this page no longer is. @param {Refusal} why */
  abandon(why) {
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }

  /** Send the oldest unanswered command. */
  resend() {
    clearTimeout(this.#pause);
    while (this.#waiting.length && isStale(this.#waiting[0])) {
      this.#waiting.shift()?.reject(new Refusal("offline_too_long"));
    }
    const [oldest] = this.#waiting;
    if (!oldest) return;
    const seq = this.#transmit({ ...oldest.command, id: oldest.id });
    if (oldest.sentAfter === null) oldest.sentAfter = seq;
  }

  /** @param {AckFrame | BusyFrame | ErrorFrame} answer */
  take(answer) {
    const oldest = this.#waiting[0];
    if (!oldest || oldest.id !== (answer.type === "busy" ? answer.command : answer.id)) return;
    if (answer.type === "busy") {
      oldest.isPutOff = true;
      return;
    }
    if (answer.type === "error" && answer.code === "unavailable") {
      clearTimeout(this.#pause);
      if (answer.key === "busy") [oldest.isPutOff, oldest.timesRefused] = [true, oldest.timesRefused + 1];
      const pauseMs = Math.min(LONGEST_PAUSE_MS, UNAVAILABLE_PAUSE_MS * 2 ** oldest.timesRefused);
      // The jitter keeps everyone who was refused together from coming back together.
      this.#pause = setTimeout(() => this.resend(), pauseMs * (0.5 + Math.random() / 2));
      return;
    }
    const { sentAfter = -1 } = oldest;
    // What was refused is the command as it was before its correction.
    if (answer.type === "error" && sentAfter === null) return this.resend();
    this.#waiting.shift();
    if (answer.type === "error") oldest.reject(refusalFrom(answer));
    else if (sentAfter === null || answer.seq <= sentAfter) oldest.reject(new Refusal("corrected_too_late"));
    else oldest.resolve(answer.seq);
    this.resend();
  }
}
