// Commands that the server has not answered yet. One is under way at a time, which keeps their order.

import { Refusal, refusalFrom } from "../../shared/refusals.js";

/** @import {AckFrame, BusyFrame, Command, ErrorFrame} from "../../shared/protocol.js" */

/** A command before it has its id. @template [Each=Command] @typedef {Each extends unknown ? Omit<Each, "id"> : never} Unsent */

// The server remembers an id for five minutes. After that, a resend could apply twice.
const RESEND_FOR_MS = 4 * 60_000;
const UNAVAILABLE_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 5000;
// The server closes the socket on a message of 16 KB, and we would send it again for minutes.
const LARGEST_BYTES = 16_000;

/** Pages on plain http have no `crypto.randomUUID`. */
function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

export class Outbox {
  /** @type {{command: Command, madeAt: number, timesRefused: number, isPutOff?: boolean, resolve: (seq: number) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  #transmit;
  #pause = 0;

  /** @param {(command: Command) => void} transmit */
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

  /** Resolves with the `seq` that stored it, or rejects with a `Refusal`. @param {Unsent} command @returns {Promise<number>} */
  send(command) {
    return new Promise((resolve, reject) => {
      if (new TextEncoder().encode(JSON.stringify(command)).length > LARGEST_BYTES) throw new Refusal("too_large");
      // The wall clock, because `performance.now` stands still while a phone sleeps.
      this.#waiting.push({ command: { ...command, id: newId() }, madeAt: Date.now(), timesRefused: 0, resolve, reject });
      if (this.#waiting.length === 1) this.resend();
    });
  }

  /** Never send these again, though one may have arrived already. @param {Command["type"]} type */
  withdraw(type) {
    const [oldest] = this.#waiting;
    for (const { command, reject } of this.#waiting) if (command.type === type) reject(new Refusal("withdrawn"));
    this.#waiting = this.#waiting.filter(({ command }) => command.type !== type);
    if (this.#waiting[0] !== oldest) this.resend();
  }

  /** Give up on them all: they are a player's whom this page no longer is. @param {Refusal} why */
  abandon(why) {
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }

  /** Send the oldest unanswered command. */
  resend() {
    clearTimeout(this.#pause);
    while (this.#waiting.length && Date.now() - this.#waiting[0].madeAt > RESEND_FOR_MS) {
      this.#waiting.shift()?.reject(new Refusal("offline_too_long"));
    }
    if (this.#waiting.length) this.#transmit(this.#waiting[0].command);
  }

  /** @param {AckFrame | BusyFrame | ErrorFrame} answer */
  take(answer) {
    const oldest = this.#waiting[0];
    if (!oldest || oldest.command.id !== (answer.type === "busy" ? answer.command : answer.id)) return;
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
    this.#waiting.shift();
    if (answer.type === "ack") oldest.resolve(answer.seq);
    else oldest.reject(refusalFrom(answer));
    this.resend();
  }
}
