// This page's copy of the table, kept up to date over the link, and its way to send commands.

import { SITE, request } from "../api.js";
import { Link } from "./link.js";
import { Outbox } from "./outbox.js";
import { applyPatch } from "./patch.js";

/** @import {Message, Player, Seat, State} from "../types.js" */

const RECONNECTING = "Reconnecting…";
const NO_WEBSOCKETS =
  "The page loads, but its live connection does not. A proxy may be dropping the WebSocket upgrade: " +
  "the host has to let it through. Still trying…";

/** Fires `change` after anything below has changed, and `gone` if the table no longer exists. */
export class Session extends EventTarget {
  /** @type {State | null} */
  state = null;
  /** @type {Player | null} */
  me = null;
  watchOnly = false;
  /** What stands between the page and the table, in words; empty when nothing does. */
  trouble = "";

  #seq = -1;
  #syncing = false;
  #justConnected = true;
  #clockOffset = 0;
  #requestsWorked = 0;
  /** @type {{seq: number, resolve: () => void}[]} */
  #awaitingState = [];
  #link;
  #outbox;

  /** @param {string} code */
  constructor(code) {
    super();
    this.code = code;
    this.#link = new Link(new URL(`ws/${encodeURIComponent(code)}`, SITE), {
      onMessage: (message) => this.#take(message),
      onDown: (closed) => this.#lost(closed),
      quietMs: () => (!this.#outbox.isEmpty ? 1000 : this.seat ? 2500 : 10_000),
    });
    this.#outbox = new Outbox((command) => this.#link.send(command));
  }

  /** The number of the viewer's seat, or -1. */
  get seatNumber() {
    return this.state?.seats.findIndex((seat) => seat && seat.player === this.me?.id) ?? -1;
  }

  /** The seat that this page plays. @returns {Seat | null} */
  get seat() {
    return (!this.watchOnly && this.state?.seats[this.seatNumber]) || null;
  }

  /** The server's time. A phone's own clock may be minutes out. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  connect() {
    this.#justConnected = true;
    this.#link.connect();
  }

  /** Resolves once the command is stored and `state` shows it. Rejects with a `Refusal`. @param {Message} command */
  async send(command) {
    const seq = await this.#outbox.send(command);
    if (seq > this.#seq) await new Promise((resolve) => this.#awaitingState.push({ seq, resolve: () => resolve(seq) }));
  }

  /** Have the page drawn again. */
  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Message} message */
  #take(message) {
    if ("now" in message) this.#clockOffset = message.now - Date.now();
    switch (message.type) {
      case "snapshot":
        this.state = message.state;
        this.#syncing = false;
        this.#reach(message.seq);
        if (this.#justConnected) {
          this.#justConnected = false;
          this.#requestsWorked = 0;
          this.trouble = "";
          this.#outbox.resend();
        }
        break;
      case "diff":
        if (!this.state || message.seq !== this.#seq + 1) return this.#syncIfBehind(message.seq);
        applyPatch(this.state, message.patch);
        this.#reach(message.seq);
        break;
      case "me":
        this.me = message.player;
        break;
      case "status":
        this.trouble = message.available ? "" : RECONNECTING;
        break;
      case "ack":
      case "error":
        return this.#outbox.take(message);
      case "pong":
        return this.#syncIfBehind(message.seq);
      default:
        return;
    }
    this.changed();
  }

  /** @param {number} seq */
  #reach(seq) {
    this.#seq = seq;
    for (const waiter of this.#awaitingState) if (waiter.seq <= seq) waiter.resolve();
    this.#awaitingState = this.#awaitingState.filter((waiter) => waiter.seq > seq);
  }

  /** @param {number} seq */
  #syncIfBehind(seq) {
    if (seq <= this.#seq || this.#syncing) return;
    this.#syncing = true;
    this.#link.send({ type: "sync" });
  }

  /** @param {{code: number, reason: string, neverOpened: number}} closed */
  #lost({ code, reason, neverOpened }) {
    if (code === 4404) return void this.dispatchEvent(new Event("gone"));
    this.#justConnected = true;
    if (code === 4429 || code === 1011) this.trouble = `${reason} ${RECONNECTING}`;
    else if (this.trouble !== NO_WEBSOCKETS) this.trouble = RECONNECTING;
    if (neverOpened >= 3) this.#blameTheProxyIfRequestsWork();
    this.changed();
  }

  async #blameTheProxyIfRequestsWork() {
    // Twice running, with a failed socket in between: once could be a server that has just come back.
    this.#requestsWorked = await request("readyz").then(() => this.#requestsWorked + 1, () => 0);
    if (!this.#justConnected) this.#requestsWorked = 0;
    else this.trouble = this.#requestsWorked >= 2 ? NO_WEBSOCKETS : RECONNECTING;
    this.changed();
  }
}
