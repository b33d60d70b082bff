// The server's table, kept up to date over the socket, and the way to send it commands.

import { request } from "../../shared/server/api.js";
import { Refusal, refusalFrom } from "../../shared/wording/refusals.js";
import { say } from "../../shared/wording/words.js";
import { Outbox } from "./outbox.js";
import { applyPatch } from "./patch.js";
import { BUSY, NO_SUCH_TABLE, ReconnectingSocket } from "./reconnecting_socket.js";

/** @import {Frame, Looking, PlayEvent, TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "./outbox.js" */
/** @import {Closure} from "./reconnecting_socket.js" */

/** @typedef {Extract<Frame, {type: "me" | "chat" | "chat_history" | "reaction" | "reactions" | "odds" | "club"}>} SideFrame one that is no part of the state */

/**
 * @typedef {object} ConnectionOwner
 * @property {() => URL} address
 * @property {() => boolean} isSeated
 * @property {() => boolean} isSignedIn
 * @property {() => void} onSnapshot
 * @property {(events: PlayEvent[], turnsBefore: (number | undefined)[]) => void} onDiff with each seat's turn id before it
 * @property {(frame: SideFrame) => void} onSideFrame
 * @property {() => void} onGone the table is closed to this page
 * @property {(why: Refusal) => void} onSignedOut the page's token has ended, and from now on only watches
 * @property {() => void} onChange to `trouble` or `watchers`
 */

/** The close codes that have a cause to tell. @type {Record<number, string>} */
const CLOSED_FOR = { 4429: "rate_limited", 1011: "damaged" };
/** Those that end the page's token. @type {Record<number, string>} */
const SIGNED_OUT_FOR = { 4401: "signed_out", 4410: "player_deleted" };

export class TableConnection {
  watchers = 0;

  #owner;
  #socket;
  #outbox;
  #seq = -1;
  #syncing = false;
  #justConnected = true;
  /** Until this socket says who the player is. */
  #isUnrecognised = false;
  #clockOffset = 0;
  /** @type {Looking} */
  #looking = "none";
  #requestsWorked = 0;
  /** @type {"" | "reconnecting" | "busy" | "no_websockets"} */
  #outage = "";
  /** The refusal that the socket was closed with, if any. */
  #closedFor = "";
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
      // A busy server speaks every two seconds unasked.
      quietMs: () => (!this.#outbox.isEmpty && !this.#outbox.isPutOff ? 1000 : owner.isSeated() ? 2500 : 10_000),
    });
    this.#outbox = new Outbox((command) => (this.#socket.send(command) ? this.#seq : null));
  }

  /** What stands between the page and the table, in words; empty when nothing does. */
  get trouble() {
    if (this.#breakdown) return this.#breakdown;
    if (!this.#outage) return this.#outbox.isPutOff ? say("link.busy") : "";
    const outage = say(`link.${this.#outage}`);
    return this.#closedFor ? `${new Refusal(this.#closedFor).message} ${outage}` : outage;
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

  /** For a command that cannot be sent just yet: what it overrules must not go out meanwhile. @param {Unsent} later */
  dropOverruledBy(later) {
    this.#outbox.dropOverruledBy(later);
  }

  /** The commands that are still on their way. */
  get unanswered() {
    return this.#outbox.unanswered;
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
    if (frame.type === "me") this.#isUnrecognised = false;
    if (this.#isUnrecognised && (frame.type === "diff" || frame.type === "pong")) this.#checkSignedIn();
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
      case "busy":
        return this.#takeAnswer(frame);
      case "error":
        if (frame.id !== null || frame.code !== "internal") return this.#takeAnswer(frame);
        this.#breakdown = refusalFrom(frame).message;
        return this.#owner.onChange();
      case "status":
        [this.#outage, this.#closedFor] = [frame.available ? "" : "reconnecting", ""];
        return this.#owner.onChange();
      case "watchers":
        this.watchers = frame.count;
        return this.#owner.onChange();
      default:
        return this.#owner.onSideFrame(frame);
    }
  }

  /** @param {Extract<Frame, {type: "ack" | "busy" | "error"}>} answer */
  #takeAnswer(answer) {
    const wasPutOff = this.#outbox.isPutOff;
    // A vote is not stored, so its ack has no `seq` of its own.
    this.#outbox.take(answer.type === "ack" ? { seq: this.#seq, ...answer } : answer);
    if (answer.type === "error" && answer.code === "unauthorized") this.#checkSignedIn();
    if (this.#outbox.isPutOff !== wasPutOff) this.#owner.onChange();
  }

  #startAfresh() {
    this.#justConnected = false;
    this.#isUnrecognised = this.#owner.isSignedIn();
    this.#requestsWorked = this.watchers = 0;
    this.#outage = this.#closedFor = "";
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

  /** A page that was asleep when its token ended has missed the close code. */
  async #checkSignedIn() {
    this.#isUnrecognised = false;
    const welcome = await request("GET api/welcome").catch(() => null);
    if (welcome && !welcome.player) this.#signOut("signed_out");
  }

  /** @param {string} key */
  #signOut(key) {
    const why = new Refusal("unauthorized", key);
    this.#outbox.abandon(why);
    this.#owner.onSignedOut(why);
  }

  /** @param {Closure} closure */
  #lost({ code, neverOpened }) {
    if (code === NO_SUCH_TABLE) return this.#owner.onGone();
    this.#justConnected = true;
    if (SIGNED_OUT_FOR[code]) return this.#signOut(SIGNED_OUT_FOR[code]);
    this.#closedFor = CLOSED_FOR[code] ?? "";
    if (code === BUSY) this.#outage = "busy";
    else if (this.#closedFor || this.#outage !== "no_websockets") this.#outage = "reconnecting";
    if (neverOpened >= 3) this.#blameTheProxyIfRequestsWork();
    this.#owner.onChange();
  }

  async #blameTheProxyIfRequestsWork() {
    // Twice running, with a failed socket in between: once could be a server that has just come back.
    this.#requestsWorked = await request("GET readyz").then(
      () => this.#requestsWorked + 1,
      () => 0,
    );
    if (!this.#justConnected) this.#requestsWorked = 0;
    else [this.#outage, this.#closedFor] = [this.#requestsWorked >= 2 ? "no_websockets" : "reconnecting", ""];
    this.#owner.onChange();
  }
}
