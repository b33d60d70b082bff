// A websocket that comes back by itself, also from a connection that went dead without closing.

/** @import {Command, Frame, Probe} from "../../shared/protocol.js" */

export const NO_SUCH_TABLE = 4404;
export const BUSY = 4503;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
// A server that has turned us away is there, and each try adds to its load.
const SLOWER_WHEN_BUSY = 4;
// Short at first, to find a network that is back; then long enough for a slow one.
const OPEN_WITHIN_MS = [3000, 3000, 3000, 10_000];
const PONG_WITHIN_MS = 3000;
const PONG_AFTER_WAKING_MS = 1200;

/** @typedef {{code: number, reason: string, neverOpened: number}} Closure with how many sockets running have failed to open */

/**
 * @typedef {object} SocketOwner
 * @property {() => URL} address
 * @property {(frame: Frame) => void} onFrame
 * @property {(closure: Closure) => void} onDown
 * @property {() => number} quietMs how long the server may be silent before it is pinged
 */

export class ReconnectingSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #owner;
  #failures = 0;
  #neverOpened = 0;
  #heardAt = 0;
  #retry = 0;
  #giveUp = 0;
  #ended = false;

  /** @param {SocketOwner} owner */
  constructor(owner) {
    this.#owner = owner;
    setInterval(() => {
      if (this.#socket && !this.#giveUp && Date.now() - this.#heardAt > owner.quietMs()) this.#ping(PONG_WITHIN_MS);
    }, 500);
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Start over on a new socket, which also picks up a new cookie. */
  connect() {
    this.#abandon();
    const socket = (this.#socket = new WebSocket(this.#owner.address().href.replace(/^http/, "ws")));
    this.#neverOpened += 1;
    this.#expectAnswer(OPEN_WITHIN_MS[Math.min(this.#failures, OPEN_WITHIN_MS.length - 1)]);
    socket.onopen = () => (this.#neverOpened = 0);
    socket.onclose = ({ code, reason }) => this.#down(code, reason);
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#giveUp);
      this.#giveUp = this.#failures = 0;
      this.#heardAt = Date.now();
      this.#owner.onFrame(JSON.parse(data));
    };
  }

  /** Send if the socket is open, and say whether it was. Nothing is queued here. @param {Command | Probe} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #wake() {
    if (this.#ended) return;
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.connect();
    this.#ping(PONG_AFTER_WAKING_MS);
  }

  /** @param {number} withinMs */
  #ping(withinMs) {
    this.send({ type: "ping" });
    this.#expectAnswer(withinMs);
  }

  /** @param {number} withinMs */
  #expectAnswer(withinMs) {
    clearTimeout(this.#giveUp);
    this.#giveUp = setTimeout(() => this.#down(1006, ""), withinMs);
  }

  /** @param {number} code @param {string} reason */
  #down(code, reason) {
    this.#abandon();
    this.#ended = code === NO_SUCH_TABLE;
    this.#owner.onDown({ code, reason, neverOpened: this.#neverOpened });
    if (this.#ended) return;
    // The jitter keeps a whole audience from returning in one instant.
    const backoff =
      Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (code === BUSY ? SLOWER_WHEN_BUSY : 1);
    this.#retry = setTimeout(() => this.connect(), backoff * (0.5 + Math.random() / 2));
  }

  #abandon() {
    clearTimeout(this.#retry);
    clearTimeout(this.#giveUp);
    this.#giveUp = 0;
    if (!this.#socket) return;
    // A dead connection can take minutes to report its close, so do not wait to hear of it.
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }
}
