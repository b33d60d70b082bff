// What the page is showing, beyond the table itself.

import { messageOf } from "../../shared/dom/dom.js";

/** @import {ChatLine, NextOrder, RetoldRound, Season, SideWinEvent, Standings} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */

/** @typedef {"contest" | "night" | "all_time"} ReviewedPeriod */

const CHAT_LINES_KEPT = 100;
const TOAST_MS = 5000;

/** What was last drawn or announced. A tap answers this, since the state may be a frame ahead of the player's eyes. */
export class OnScreen {
  turn = 0;
  /** Which controls are up, and what a tap on them would mean. */
  controls = "";
  /** The control that the player is on by keyboard, also while it cannot hold the focus. @type {HTMLElement | null} */
  keyboardFocus = null;
  /** The chips to bet with, in dollars. @type {number[]} */
  chips = [];
  /** @type {Unsent} */
  topUp = { type: "refill" };
  /** The players in the host's list, by row. @type {string[]} */
  people = [];
  /** The side bets that have just hit, and the timer that ends their moment. @type {{wins: SideWinEvent[], ending: number}} */
  sideWins = { wins: [], ending: 0 };
  /** Until the queue is next empty. */
  hasDeclinedParty = false;
  /** With the rounds played on this page. @type {{stage: "waiting" | "asking" | "shown" | "over", rounds: number, lastRound: number}} */
  recoveryOffer = { stage: "waiting", rounds: 0, lastRound: 0 };
  /** Each seat's result, as last drawn. @type {(number | null)[]} */
  nets = [];
  announcedTurn = 0;
  /** The order for the round's end that was last announced. @type {{type?: NextOrder["type"], round: number}} */
  order = { round: 0 };
  /** The round and phase in which the player was last called to the table. */
  calledIn = "";
}

export class ChatLog {
  /** @type {ChatLine[]} */
  lines = [];
  isOpen = false;
  /** Whether it stands beside the table, where it needs no opening. */
  isDocked = false;
  unread = 0;
  /** Who has reacted lately, which is all that some watchers do. @type {string[]} */
  reactors = [];
  /** When this page last sent one. */
  reactedAt = -Infinity;

  /** @param {ChatLine} line */
  add(line) {
    this.lines = [...this.lines, line].slice(-CHAT_LINES_KEPT);
    if (!this.isOpen && !this.isDocked) this.unread += 1;
  }

  /** @param {string} player */
  noteReaction(player) {
    this.reactors = [...new Set([player, ...this.reactors])].slice(0, CHAT_LINES_KEPT);
  }

  /** @param {string} player who has been deleted */
  forget(player) {
    const unreadLines = this.unread ? this.lines.slice(-this.unread) : [];
    this.unread -= unreadLines.filter((line) => line.player === player).length;
    this.lines = this.lines.filter((line) => line.player !== player);
    this.reactors = this.reactors.filter((each) => each !== player);
  }

  /** @param {boolean} open */
  setOpen(open) {
    this.isOpen = open;
    this.unread = 0;
  }
}

/** A line that says why something was refused, and goes away. */
export class Toast {
  #clearing = 0;
  /** @type {{cause?: object, text: string}} */
  #shown = { text: "" };
  #onText;

  /** @param {(text: string) => void} onText */
  constructor(onText) {
    this.#onText = onText;
  }

  /** @param {string} text @param {object} [cause] texts that have one cause are shown together */
  show = (text, cause) => {
    this.#shown = { cause, text: cause && cause === this.#shown.cause ? `${this.#shown.text} ${text}` : text };
    this.#onText(this.#shown.text);
    clearTimeout(this.#clearing);
    this.#clearing = setTimeout(() => this.#onText(""), TOAST_MS);
  };

  /** Take a line away early, unless another has replaced it. @param {string} text */
  withdraw(text) {
    if (this.#shown.text === text) this.show("");
  }

  /** @param {unknown} error */
  showError = (error) => {
    if (messageOf(error)) this.show(messageOf(error));
  };
}

/** Requests whose answer is of no use once a later one has been made. */
export class LatestRequest {
  #count = 0;

  /** Outdate the earlier ones. @returns {() => boolean} whether this one is still the latest */
  begin() {
    const mine = ++this.#count;
    return () => mine === this.#count;
  }
}

/** One display of the standings. */
export class StandingsState {
  /** @type {Standings | null} */
  latest = null;
  allTime = false;
  /** The money on the table when they were last asked for. */
  loadedFor = "";
  loading = new LatestRequest();
}

/** What each sheet has loaded, and where its reader is. */
export class SheetStates {
  standings = new StandingsState();
  ledger = new StandingsState();
  tvStandings = new StandingsState();
  nightChart = { loadedAtRound: -1 };
  /** @type {{tab: ReviewedPeriod | "season", drawnFor: string}} */
  standingsTabs = { tab: "night", drawnFor: "" };
  /** `chosen` is the number of an earlier one. @type {{latest: Season | null, chosen?: number, isUsed: boolean, isStarting: boolean, loadedFor: string, loading: LatestRequest}} */
  season = { latest: null, isUsed: false, isStarting: false, loadedFor: "", loading: new LatestRequest() };
  /** @type {{period: ReviewedPeriod | null, isRunning: boolean, loading: LatestRequest}} */
  review = { period: null, isRunning: false, loading: new LatestRequest() };
  /** `oldest` is the last round listed, or 0. */
  history = { oldest: 0, wantsRounds: false, loading: new LatestRequest() };
  /** `oldest` is when the last one listed ended, or 0. `opened` and `struck` are ids of results. */
  pastResults = { oldest: 0, lastDay: "", opened: "", struck: new Set(), loading: new LatestRequest() };
  /** @type {{played: RetoldRound | null, step: number, namesAll: boolean, loading: LatestRequest}} */
  pastRound = { played: null, step: 0, namesAll: false, loading: new LatestRequest() };
  strategy = { shownFor: "" };
  /** What the rules form was filled with, by field. @type {Record<string, unknown>} */
  settings = {};
  /** @type {{moment: string, unanswered: number, inStandings: string[], ownNames: Map<string, string>, isCrowd: boolean, sought: string, unfolded: Set<string>}} */
  host = {
    moment: "",
    unanswered: 0,
    inStandings: [],
    ownNames: new Map(),
    isCrowd: false,
    sought: "",
    unfolded: new Set(),
  };
  /** Whether something has been typed in the open one. */
  hasTyping = false;
}
