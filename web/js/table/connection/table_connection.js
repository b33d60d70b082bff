// The server's table, kept up to date over the socket, and the way to send it commands.

import { request } from "../../shared/api.js";
import { Refusal, refusalFrom } from "../../shared/refusals.js";
import { Outbox } from "./outbox.js";
import { applyPatch } from "./patch.js";
import { NO_SUCH_TABLE, ReconnectingSocket } from "./reconnecting_socket.js";

/** @import {Frame, Looking, PlayEvent, TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "./outbox.js" */
/** @import {Closure} from "./reconnecting_socket.js" */

/** @typedef {Extract<Frame, {type: "me" | "chat" | "chat_history" | "reaction" | "odds"}>} SideFrame one that is no part of the state */

/**
 * @typedef {object} ConnectionOwner
 * @property {() => URL} address
 * @property {() => boolean} isSeated
 * @property {() => void} onSnapshot
 * @property {(events: PlayEvent[], turnsBefore: (number | undefined)[]) => void} onDiff with each seat's turn id before it
 * @property {(frame: SideFrame) => void} onSideFrame
 * @property {() => void} onGone the table is closed to this page
 * @property {() => void} onChange to `trouble` or `watchers`
 */

export const RECONNECTING = "Reconnecting…";
const NO_WEBSOCKETS =
  "The page loads, but its live connection does not. A proxy may be dropping the WebSocket upgrade: " +
  "the host has to let it through. Still trying…";
/** The close codes that have a cause to tell. @type {Record<number, string>} */
const CLOSED_FOR = { 4429: "rate_limited", 1011: "damaged" };

export class TableConnection {
  watchers = 0;

  #owner;
  #socket;
  #outbox;
  #seq = -1;
  #syncing = false;
  #justConnected = true;
  #clockOffset = 0;
  /** @type {Looking} */
  #looking = "none";
  #requestsWorked = 0;
  #outage = "";
  /** Why the table cannot go on, until a state shows that it has. */
  #breakdown = "";
  /** @type {{seq: number, resolve: () => void}[]} */
  #awaitingState = [];

  /** @param {TableView} state @param {ConnectionOwner} owner */
  constructor(state, owner) {
    /** Patched in place. */
    this.latest = state;
    this.#owner = owner;
    this.#socket = new ReconnectingSocket({
      address: owner.address,
      onFrame: (frame) => this.#take(frame),
      onDown: (closure) => this.#lost(closure),
      quietMs: () => (!this.#outbox.isEmpty ? 1000 : owner.isSeated() ? 2500 : 10_000),
    });
    this.#outbox = new Outbox((command) => this.#socket.send(command));
  }

  /** What stands between the page and the table, in words; empty when nothing does. */
  get trouble() {
    return this.#breakdown || this.#outage;
  }

  /** The server's time. A phone's own clock may be minutes out. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  connect() {
    this.#justConnected = true;
    this.#socket.connect();
  }

  /** Resolves once the command is stored and its diff has come. Rejects with a `Refusal`. @param {Unsent} command */
  async send(command) {
    const seq = await this.#outbox.send(command);
    if (seq > this.#seq) await new Promise((resolve) => this.#awaitingState.push({ seq, resolve: () => resolve(seq) }));
  }

  /** Take back the unanswered commands of a type. @param {Unsent["type"]} type */
  withdraw(type) {
    this.#outbox.withdraw(type);
  }

  /** Say whose odds this page wants. @param {Looking} odds */
  lookAt(odds) {
    if (this.#justConnected || odds === this.#looking) return;
    this.#looking = odds;
    this.#socket.send({ type: "ping", odds });
  }

  /** @param {Frame} frame */
  #take(frame) {
    if ("now" in frame) this.#clockOffset = frame.now - Date.now();
    switch (frame.type) {
      case "snapshot":
        this.latest = frame.state;
        this.#syncing = false;
        this.#reach(frame.seq);
        if (this.#justConnected) this.#startAfresh();
        return this.#owner.onSnapshot();
      case "diff": {
        if (frame.seq !== this.#seq + 1) return this.#syncIfBehind(frame.seq);
        const turnsBefore = this.latest.seats.map((seat) => seat?.turn?.id);
        applyPatch(this.latest, frame.patch);
        this.#reach(frame.seq);
        return this.#owner.onDiff(frame.events, turnsBefore);
      }
      case "pong":
        return this.#syncIfBehind(frame.seq);
      case "ack":
        return this.#outbox.take(frame);
      case "error":
        if (frame.id !== null || frame.code !== "internal") return this.#outbox.take(frame);
        this.#breakdown = refusalFrom(frame).message;
        return this.#owner.onChange();
      case "status":
        this.#outage = frame.available ? "" : RECONNECTING;
        return this.#owner.onChange();
      case "watchers":
        this.watchers = frame.count;
        return this.#owner.onChange();
      default:
        return this.#owner.onSideFrame(frame);
    }
  }

  #startAfresh() {
    this.#justConnected = false;
    this.#requestsWorked = this.watchers = 0;
    this.#outage = "";
    this.#looking = "none";
    this.#outbox.resend();
  }

  /** @param {number} seq */
  #reach(seq) {
    this.#seq = seq;
    this.#breakdown = "";
    for (const waiter of this.#awaitingState) if (waiter.seq <= seq) waiter.resolve();
    this.#awaitingState = this.#awaitingState.filter((waiter) => waiter.seq > seq);
  }

  /** @param {number} seq */
  #syncIfBehind(seq) {
    if (seq <= this.#seq || this.#syncing) return;
    this.#syncing = true;
    this.#socket.send({ type: "sync" });
  }

  /** @param {Closure} closure */
  #lost({ code, neverOpened }) {
    if (code === NO_SUCH_TABLE) return this.#owner.onGone();
    this.#justConnected = true;
    if (code in CLOSED_FOR) this.#outage = `${new Refusal(CLOSED_FOR[code]).message} ${RECONNECTING}`;
    else if (this.#outage !== NO_WEBSOCKETS) this.#outage = RECONNECTING;
    if (neverOpened >= 3) this.#blameTheProxyIfRequestsWork();
    this.#owner.onChange();
  }

  async #blameTheProxyIfRequestsWork() {
    // Twice running, with a failed socket in between: once could be a server that has just come back.
    this.#requestsWorked = await request("GET readyz").then(() => this.#requestsWorked + 1, () => 0);
    if (!this.#justConnected) this.#requestsWorked = 0;
    else this.#outage = this.#requestsWorked >= 2 ? NO_WEBSOCKETS : RECONNECTING;
    this.#owner.onChange();
  }
}
