// All that the table page knows. The other modules draw from it and act on it, and keep no state of their own.

import { SITE, becomePlayer, request, tableLink } from "../../shared/api.js";
import { forgetOwnNotes } from "../../shared/own_notes.js";
import { Refusal } from "../../shared/refusals.js";
import { Playback } from "../animation/playback.js";
import { stopsPlaying } from "../connection/later_wishes.js";
import { asMeant } from "../connection/meant_for.js";
import { TableConnection } from "../connection/table_connection.js";
import { OwnRandomness } from "../fairness/own_randomness.js";
import { RetiredShoes } from "../fairness/retired_shoes.js";
import { ShoeLog } from "../fairness/shoe_log.js";
import { SeatNews } from "../notices/seat_news.js";
import { Speaker } from "../notices/sound.js";
import { ChatLog, OnScreen, SheetStates, Toast } from "./display_state.js";
import { DELETED_NAME, Names } from "./names.js";
import { BetDraft, MoveChoice, TapGuard } from "./player_input.js";
import { Preferences } from "./preferences.js";

/** @import {Account, ChatLine, FoundTable, OddsFrame, OwnTable, PlayEvent, ReactionFrame, SeatView, TableView, Welcome} from "../../shared/protocol.js" */
/** @import {CardMove} from "../animation/apply_event.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {SideFrame} from "../connection/table_connection.js" */

/**
 * @typedef {object} Signals
 * @property {null} change there is something to draw
 * @property {PlayEvent[]} arrived a state has come, by these events; the screen may be behind it
 * @property {{event: PlayEvent, after: TableView, animated: boolean}} event one is being shown
 * @property {{card: CardMove, after: TableView}} landed the card of an event now lies on the felt
 * @property {null} renamed someone's name has changed, or been hidden, shown again or deleted
 * @property {null} moved to a new code
 * @property {null} signedOut the page only watches now
 * @property {string} gone why the table is closed to this page
 * @property {ChatLine | null} chat a new line, or null when all are replaced
 * @property {ReactionFrame} reaction
 * @property {string} toast its text
 * @property {null} tapGuard has gone up or down
 */

export class Session {
  #signals = new EventTarget();

  /** @type {Account | null} */
  me;
  isGone = false;
  /** Whether this table has refused the player's name. */
  #mustRename = false;
  #wasClosed = false;
  /** The latest for each seat. @type {OddsFrame[]} */
  odds = [];
  chat = new ChatLog();
  preferences = new Preferences();
  /** @type {import("../drama/drama.js").Drama | null} */
  drama = null;
  /** Each comes with its code, once a table needs it. @type {import("../party/party.js").Party | null} */
  party = null;
  /** @type {import("../contest/contest.js").Contest | null} */
  contest = null;

  bet = new BetDraft();
  move = new MoveChoice();
  /** `takenUp` is the `held_until` of the last held seat that was asked for. */
  joining = { buyInEdited: false, takenUp: 0 };
  seatNews = new SeatNews();
  toppingUp = false;
  /** The player's seats at other tables, as asked for when they seemed to be broke. @type {{askedAt: number, tables: OwnTable[]}} */
  elsewhere = { askedAt: 0, tables: [] };
  /** When the page last said `here`, and who was the host then. */
  saidHere = { at: 0, toHost: "" };
  taps = new TapGuard(() => this.#fire("tapGuard", null));

  onScreen = new OnScreen();
  sheets = new SheetStates();
  toast = new Toast((text) => this.#fire("toast", text));
  speaker = new Speaker(this.preferences);

  /** @param {Welcome} welcome @param {FoundTable} table @param {{isTv: boolean}} page */
  constructor(welcome, table, { isTv }) {
    this.me = welcome.player;
    this.names = new Names(welcome.bot_prefix, () => queueMicrotask(() => this.#fire("renamed", null)));
    /** Whether the server holds the choice to stream, and what the address bar last went by. */
    this.streaming = { isStored: welcome.streaming, isSaving: false, inAddress: welcome.streaming };
    this.isTv = isTv;
    this.watchOnly = table.watch_only;
    this.watchCode = table.watch_code;
    this.code = table.code ?? table.watch_code;
    /** The number of the invite that `code` belongs to. */
    this.invite = table.state.invite;

    this.shoeLog = new ShoeLog(table.watch_code);
    this.ownRandomness = new OwnRandomness(this);
    this.retiredShoes = new RetiredShoes(this);

    const stillness = matchMedia("(prefers-reduced-motion: reduce)");
    this.playback = new Playback(table.state, {
      isStill: () => document.hidden || stillness.matches || (this.isParty && !this.party),
      onEvent: (event, after, animated) => this.#fire("event", { event, after, animated }),
      onLanded: (card, after) => this.#fire("landed", { card, after }),
      onChange: () => this.changed(),
    });
    document.addEventListener("visibilitychange", () => this.playback.catchUp());
    this.preferences.followOtherTabs(() => this.changed());
    this.connection = new TableConnection(table.state, {
      address: () => new URL(`ws/${this.code}`, SITE),
      isSeated: () => Boolean(this.seat),
      isSignedIn: () => Boolean(this.me),
      onSnapshot: () => this.#showSnapshot(),
      onDiff: (events, turnsBefore) => this.#showDiff(events, turnsBefore),
      onSideFrame: (frame) => this.#keep(frame),
      onGone: () => this.#end(),
      onSignedOut: (why) => this.#signOut(why),
      onChange: () => this.changed(),
    });
  }

  /** The state to draw, with the player's own sealed bet in it. @returns {TableView} */
  get state() {
    return this.contest?.ownBet.shownIn(this.playback.shown) ?? this.playback.shown;
  }

  /** @returns {import("../party/night_places.js").Places | undefined} */
  get places() {
    return this.state.contest ? this.contest?.places : this.party?.places;
  }

  /** The newest state, which the screen may still be catching up with. @returns {TableView} */
  get latest() {
    return this.connection.latest;
  }

  /** What stands between the page and the table, in words; empty when nothing does. @returns {string} */
  get trouble() {
    return this.connection.trouble;
  }

  /** @returns {boolean} */
  get isParty() {
    return this.state.rules.turn_order === "party";
  }

  /** Whether this page can take a seat at all. @returns {boolean} */
  get plays() {
    return !this.isTv && !this.watchOnly;
  }

  /** The number of the seat that this page plays, or -1. @returns {number} */
  get seatNumber() {
    return this.plays ? this.state.seats.findIndex((seat) => seat && seat.player === this.me?.id) : -1;
  }

  /** @returns {SeatView | null} */
  get seat() {
    return this.state.seats[this.seatNumber] ?? null;
  }

  /** Whether the player may give the host's commands. @returns {boolean} */
  get mayHost() {
    return Boolean(this.me) && !this.watchOnly && [this.state.host, this.state.owner].includes(this.me?.id ?? "");
  }

  /** Whether a name has to be typed before sitting down or chatting. @returns {boolean} */
  get needsName() {
    return !this.me || this.#mustRename;
  }

  /** Whether the player may also do what outlasts a game. @returns {boolean} */
  get isOwner() {
    return !this.watchOnly && this.state.owner === this.me?.id;
  }

  /** Whether invites are kept off the screen. @returns {boolean} */
  get isStreaming() {
    return !this.isTv && (this.streaming.isStored || this.preferences.streaming);
  }

  /** From 0, or -1. @returns {number} */
  get placeInQueue() {
    return this.state.queue.findIndex((waiting) => waiting.player === this.me?.id);
  }

  /** Whether a refill looks due. The server also counts chips at other tables. @returns {boolean} */
  get isBroke() {
    const { me, seat } = this;
    return (
      me !== null && !this.state.contest && !seat?.bet && me.bankroll + (seat?.stack ?? 0) < this.state.smallest_buy_in
    );
  }

  /** The id of the controls that belong under the felt. */
  get panel() {
    const { seat, state } = this;
    if (!this.plays) return "";
    if (!seat && this.isBroke) return "topping-up";
    if (!seat) return state.queue[this.placeInQueue]?.held_until === null ? "queueing" : "joining";
    const cannotBet = seat.stack + seat.bet < state.rules.min_bet;
    if (
      state.contest &&
      (this.contest?.stage.isUp || (!seat.hands.length && (cannotBet || state.contest.status !== "running")))
    )
      return "looking-on";
    // Buying in also brings a player back.
    if (seat.away && !seat.turn && !seat.leaving && (seat.stack || seat.bet)) return "away";
    if (seat.hands.length) return state.phase === "insurance" && seat.turn ? "insuring" : "moves";
    return cannotBet ? "topping-up" : "betting";
  }

  /** @template {keyof Signals} Name @param {Name} name @param {(detail: Signals[Name]) => void} listener */
  on(name, listener) {
    this.#signals.addEventListener(name, (signal) =>
      listener(/** @type {CustomEvent<Signals[Name]>} */ (signal).detail),
    );
  }

  /** Use this code from now on. The address bar shows it unless the player is streaming. @param {string} code */
  moveTo(code) {
    this.code = code;
    const isHidden = this.isStreaming;
    // Kept with the address, so that a reload still plays.
    const kept = { ...history.state, code: isHidden ? code : undefined };
    history.replaceState(kept, "", tableLink(isHidden ? this.watchCode : code) + location.search);
    this.#fire("moved", null);
  }

  /** Go by this name, if one is needed: as a new player, or in place of a name that was refused. @param {string} name */
  async introduce(name) {
    if (!this.needsName) return;
    // The server makes a player of any name, and only the table would refuse this one.
    if (name.toUpperCase().includes(this.code)) throw new Refusal("bad_name", "name_holds_code");
    this.me = this.me
      ? (await request("POST api/me/name", { name })).player
      : await becomePlayer(name, { invite: this.code });
    this.#mustRename = false;
    this.connection.connect();
  }

  /** Resolves once the command is stored and its diff has come. Rejects with a `Refusal`. @param {Unsent} command @returns {Promise<void>} */
  async send(command) {
    // These two have not reached the outbox, which drops the rest.
    if (stopsPlaying(command)) this.move.pickedAhead = this.bet.sending = null;
    try {
      await this.connection.send(asMeant(command, this.state));
    } catch (error) {
      if (error instanceof Refusal && error.key === "name_holds_code") {
        this.#mustRename = true;
        this.changed();
      }
      throw error;
    }
  }

  /** Have the page drawn again. */
  changed() {
    // The newest, so that a name is hidden without waiting for the cards.
    this.names.follow(this.latest);
    this.#fire("change", null);
  }

  /** @template {keyof Signals} Name @param {Name} name @param {Signals[Name]} detail */
  #fire(name, detail) {
    this.#signals.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #showSnapshot() {
    this.seatNews.follow(this.latest, [], this.me?.id);
    this.playback.cut(this.latest);
    this.#fire("arrived", []);
    this.changed();
  }

  /** @param {PlayEvent[]} events @param {(number | undefined)[]} turnsBefore */
  #showDiff(events, turnsBefore) {
    const turn = this.latest.seats[this.seatNumber]?.turn;
    this.#wasClosed ||= events.some(({ type }) => type === "closed");
    for (const event of events) if (event.type === "deleted") this.#forget(event.player);
    this.names.noteCurrent(events.filter((event) => event.type === "name"));
    this.seatNews.follow(this.latest, events, this.me?.id);
    this.playback.play(events, this.latest, Boolean(turn && turn.id !== turnsBefore[this.seatNumber]));
    this.#fire("arrived", events);
  }

  /** @param {SideFrame} frame */
  #keep(frame) {
    switch (frame.type) {
      case "me":
        // A leaver's bankroll would tell how their last hand ends.
        return this.seat?.leaving
          ? this.playback.afterwards(() => this.#become(frame.player))
          : this.#become(frame.player);
      case "odds":
        // They count cards that may still be in the air.
        return this.playback.afterwards(() => {
          this.odds[frame.seat] = frame;
          this.changed();
        });
      case "chat":
        this.chat.add(frame);
        this.names.noteCurrent([frame]);
        this.#fire("chat", frame);
        return this.changed();
      case "chat_history":
        this.chat.lines = frame.lines;
        return this.#fire("chat", null);
      case "reaction":
        this.chat.noteReaction(frame.player);
        this.names.noteAvatars({ [frame.player]: frame.avatar });
        this.changed();
        return this.#fire("reaction", frame);
    }
  }

  /** @param {string} player who has been deleted */
  #forget(player) {
    this.names.forget(player);
    this.chat.forget(player);
    this.shoeLog.rename(player, DELETED_NAME);
    this.sheets.host.ownNames.delete(player);
    this.#fire("chat", null);
  }

  /** @param {Refusal} why */
  #signOut(why) {
    if (why.key === "player_deleted" && this.me) {
      this.#forget(this.me.id);
      forgetOwnNotes();
    }
    this.me = null;
    this.seatNews.signOut(why.message);
    this.#fire("signedOut", null);
    this.changed();
  }

  /** @param {Account} account */
  #become(account) {
    if (account.id === this.me?.id && account.version < this.me.version) return;
    // Another tab has signed in.
    if (!this.me) this.seatNews.text = "";
    this.#mustRename &&= account.name === this.me?.name;
    this.me = account;
    this.names.noteCurrent([{ player: account.id, name: account.name, avatar: account.avatar }]);
    this.changed();
  }

  async #end() {
    this.isGone = true;
    if (this.#wasClosed) return this.#fire("gone", new Refusal("no_such_table", "table_closed").message);
    // The socket's own reason is in the server's words, and a request gives a key.
    const refusal = await request("GET api/tables/{code}", { code: this.code }).then(
      () => null,
      (error) => error,
    );
    this.#fire("gone", (refusal?.code === "no_such_table" ? refusal : new Refusal("invite_replaced")).message);
  }
}
