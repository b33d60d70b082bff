// This page's copy of the table, kept up to date over the link, and its way to send commands.

import { SITE, becomePlayer, request, tableLink } from "../../shared/api.js";
import { Playback } from "../animation/playback.js";
import { Outbox } from "../connection/outbox.js";
import { applyPatch } from "../connection/patch.js";
import { ReconnectingSocket } from "../connection/reconnecting_socket.js";

/** @import {ChatLine, Message, Player, Seat, State} from "../../shared/types.js" */

const RECONNECTING = "Reconnecting…";
const NO_WEBSOCKETS =
  "The page loads, but its live connection does not. A proxy may be dropping the WebSocket upgrade: " +
  "the host has to let it through. Still trying…";

/**
 * Fires `change` when there is something to draw, `event` as each event is shown, `told` as soon as a state arrives,
 * `moved` for a new code, `gone` when the table is closed to this page, and the chat, reaction and odds messages under their own types.
 */
export class Session {
  code = "";
  watchers = 0;
  /** @type {ChatLine[]} */
  chat = [];
  /** What stands between the page and the table, in words; empty when nothing does. */
  trouble = "";
  /** Commands that a bet should not overtake. */
  beforeBet = Promise.resolve();

  /** @type {State} */
  #latest;
  #plays;
  #stage;
  #events = new EventTarget();
  #seq = -1;
  #syncing = false;
  #justConnected = true;
  #clockOffset = 0;
  #looking = "none";
  #requestsWorked = 0;
  /** @type {{seq: number, resolve: () => void}[]} */
  #awaitingState = [];
  #link;
  #outbox;

  /** @param {State} state @param {{me: Player | null, watchOnly: boolean, plays: boolean}} viewer */
  constructor(state, { me, watchOnly, plays }) {
    this.me = me;
    this.watchOnly = watchOnly;
    this.#plays = plays && !watchOnly;
    this.#latest = state;
    this.#stage = new Playback((event, after) => this.#fire("event", { event, after, moving: this.moving }), () => this.changed());
    this.#stage.cut(state);
    this.#link = new ReconnectingSocket({
      address: () => new URL(`ws/${this.code}`, SITE),
      onMessage: (message) => this.#take(message),
      onDown: (closed) => this.#lost(closed),
      quietMs: () => (!this.#outbox.isEmpty ? 1000 : this.seat ? 2500 : 10_000),
    });
    this.#outbox = new Outbox((command) => this.#link.send(command));
  }

  /** The state to draw. @returns {State | null} */
  get state() {
    return this.#stage.shown;
  }

  /** The newest state, which the screen may still be catching up with. @returns {State} */
  get latest() {
    return this.#latest;
  }

  /** Whether what is new in the state should move into place. @returns {boolean} */
  get moving() {
    return this.#stage.moving;
  }

  /** The number of the seat that this page plays, or -1. @returns {number} */
  get seatNumber() {
    return this.#plays && this.state ? this.state.seats.findIndex((seat) => seat && seat.player === this.me?.id) : -1;
  }

  /** @returns {Seat | null} */
  get seat() {
    return this.state?.seats[this.seatNumber] ?? null;
  }

  /** @param {string} type @param {(detail: any) => void} listener */
  on(type, listener) {
    this.#events.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** Use this code from now on, also in the address bar. @param {string} code */
  moveTo(code) {
    this.code = code;
    history.replaceState(null, "", tableLink(code) + location.search);
    this.#fire("moved");
  }

  /** Become a player under this name, unless the browser already is one. @param {string} name */
  async introduce(name) {
    if (this.me) return;
    this.me = await becomePlayer(name);
    this.connect();
  }

  /** The server's time. A phone's own clock may be minutes out. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  connect() {
    this.#justConnected = true;
    this.#link.connect();
  }

  /** Resolves once the command is stored and its diff has come. Rejects with a `Refusal`. @param {Message} command */
  async send(command) {
    const seq = await this.#outbox.send(command);
    if (seq > this.#seq) await new Promise((resolve) => this.#awaitingState.push({ seq, resolve: () => resolve(seq) }));
  }

  /** Say whose odds this page wants. @param {"all" | "mine" | "none"} odds */
  lookAt(odds) {
    if (this.#justConnected || odds === this.#looking) return;
    this.#looking = odds;
    this.#link.send({ type: "ping", odds });
  }

  /** Have the page drawn again. */
  changed() {
    this.#fire("change");
  }

  /** @param {string} type @param {object} [detail] */
  #fire(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #latestTurn() {
    return this.#latest.seats[this.seatNumber]?.turn?.id;
  }

  /** @param {Message} message */
  #take(message) {
    if ("now" in message) this.#clockOffset = message.now - Date.now();
    switch (message.type) {
      case "snapshot":
        this.#stage.cut((this.#latest = message.state));
        this.#syncing = false;
        this.#reach(message.seq);
        if (this.#justConnected) {
          this.#justConnected = false;
          this.#requestsWorked = this.watchers = 0;
          this.trouble = "";
          this.#looking = "none";
          this.#outbox.resend();
        }
        this.#fire("told", { events: [] });
        break;
      case "diff": {
        if (message.seq !== this.#seq + 1) return this.#syncIfBehind(message.seq);
        const turn = this.#latestTurn();
        applyPatch(this.#latest, message.patch);
        this.#stage.play(message.events, this.#latest, ![turn, undefined].includes(this.#latestTurn()));
        this.#fire("told", { events: message.events });
        return this.#reach(message.seq);
      }
      case "watchers":
        this.watchers = message.count;
        break;
      case "chat":
      case "chat_history":
      case "reaction":
      case "odds":
        return this.#fire(message.type, message);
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
    if (code === 4404) return this.#fire("gone", { reason });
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
