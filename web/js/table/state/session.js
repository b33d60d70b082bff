// All that the table page knows. The other modules draw from it and act on it.

import { Preferences } from "../../shared/account/preferences.js";
import { AUDIENCE_ID, Names } from "../../shared/people/names.js";
import { becomePlayer, reachableSite, request, tableLink } from "../../shared/server/api.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { Playback } from "../animation/playback.js";
import { asMeant } from "../connection/meant_for.js";
import { stopsPlaying } from "../connection/overruling.js";
import { TableConnection } from "../connection/table_connection.js";
import { headcount } from "../derived/headcount.js";
import { OwnRandomness } from "../fairness/own_randomness.js";
import { RetiredShoes } from "../fairness/retired_shoes.js";
import { ShoeLog } from "../fairness/shoe_log.js";
import { Arrivals } from "./arrivals.js";
import { ClubState } from "./club_state.js";
import { ChatLog, OnScreen, SheetStates, Toast } from "./display_state.js";
import { OwnSealedBet } from "./own_sealed_bet.js";
import { BetDraft, BoxPick, MoveChoice, TapGuard } from "./player_input.js";
import { PlayerMover } from "./player_mover.js";
import { RoundEnding } from "./round_ending.js";
import { SeatNews } from "./seat_news.js";
import { Signals } from "./signals.js";
import { Speaker } from "./speaker.js";

/** @import {Account, FoundTable, OddsFrame, OwnTable, SeatView, TableView, Welcome} from "../../shared/protocol.js" */
/** @import {HomeChoice} from "../../shared/server/hidden_invite.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Mover} from "./mover.js" */
/** @import {Format, Layout, Ranking, WaysToPlay} from "./ways_to_play.js" */

const SPREAD_MS_A_SEAT = 5;

export class Session extends Signals {
  /** @type {Account | null} */
  me;
  isGone = false;
  /** Whether this table has refused the player's name. */
  mustRename = false;
  /** The latest for each seat. @type {OddsFrame[]} */
  odds = [];
  chat = new ChatLog();
  preferences = new Preferences();
  /** What may stand in place of the felt: a lobby, or the podium of a `result`, whose places it may `mask` until it has revealed them. @type {{isUp: boolean, result?: string | null, isSecret?: boolean, mask?: (state: TableView) => TableView, seasonSlot?: HTMLElement, lessonSlot?: HTMLElement | null}} */
  stage = { isUp: false };
  club = new ClubState(this);
  /** Where everybody stands, if the format or the layout keeps count. @type {Ranking | null} */
  ranking = null;
  /** How many screens that the table needs are still loading. */
  screensAwaited = 0;

  playerMover = new PlayerMover(this);
  /** Loaded once the audience plays. @type {Mover & {isVoting: boolean, isInAudience: boolean} | null} */
  voter = null;
  bet = new BetDraft();
  move = new MoveChoice();
  /** `takenUp` is the `held_until` of the last held seat that was asked for. */
  joining = { buyInEdited: false, takenUp: 0 };
  /** What the player chose on the home page, until the table has followed it up. @type {HomeChoice | null} */
  homeChoice = null;
  seatNews = new SeatNews();
  toppingUp = false;
  /** The player's seats at other tables, as asked for when they seemed to be broke, and the `code` of the one offered. @type {{askedAt: number, tables: OwnTable[], code: string}} */
  elsewhere = { askedAt: 0, tables: [], code: "" };
  /** When the page last said `here`, and who was the host then. */
  saidHere = { at: 0, toHost: "" };
  taps = new TapGuard(() => this.fire("tapGuard", null));

  onScreen = new OnScreen();
  sheets = new SheetStates();
  toast = new Toast((text) => this.fire("toast", text));
  speaker = new Speaker(this.preferences, () => this.changed());

  /** @param {Welcome} welcome @param {FoundTable} table @param {WaysToPlay} ways @param {boolean} isTv */
  constructor(welcome, table, ways, isTv) {
    super();
    this.ways = ways;
    /** The address that other devices can reach. */
    this.site = reachableSite(welcome);
    this.me = welcome.player;
    this.names = new Names(welcome.bot_prefix, () => queueMicrotask(() => this.fire("renamed", null)));
    const isStored = Boolean(welcome.player?.streaming);
    /** Whether the server holds the choice to stream or is being sent it, what the account last said, and what the address bar last went by. */
    this.streaming = { isStored, isSaving: false, inAccount: isStored, inAddress: isStored };
    this.isTv = isTv;
    this.watchOnly = table.watch_only;
    this.watchCode = table.watch_code;
    this.code = table.code ?? table.watch_code;
    /** The number of the invite that `code` belongs to. */
    this.invite = table.state.invite;
    /** The results that came in a whole state, as on a reload, and so are shown at once. */
    this.foundResults = new Set([table.state.result]);

    this.boxPick = new BoxPick(table.watch_code);
    this.shoeLog = new ShoeLog(table.watch_code);
    this.ownRandomness = new OwnRandomness(this);
    this.retiredShoes = new RetiredShoes(this);

    const stillness = matchMedia("(prefers-reduced-motion: reduce)");
    this.playback = new Playback(table.state, {
      isStill: () => document.hidden || stillness.matches,
      onEvent: (event, after, animated) => this.fire("event", { event, after, animated }),
      onLanded: (card, after) => this.fire("landed", { card, after }),
      onChange: () => this.changed(),
    });
    this.playback.pace = (steps) => ways.layoutFor(this.latest).pace(steps, isTv);
    document.addEventListener("visibilitychange", () => this.playback.catchUp());
    this.preferences.followOtherTabs(() => this.changed());
    this.connection = new TableConnection(table.state, new Arrivals(this));
    this.ownSealedBet = new OwnSealedBet(this);
    this.ending = new RoundEnding(this);
  }

  /** The state to draw, with the player's own sealed bet in it. @returns {TableView} */
  get state() {
    const { shown } = this.playback;
    return this.ownSealedBet.shownIn(this.stage.mask?.(shown) ?? shown);
  }

  /** That of the state on the screen. @returns {Layout} */
  get layout() {
    return this.ways.layoutFor(this.playback.shown);
  }

  /** That of the state on the screen. @returns {Format} */
  get format() {
    return this.ways.formatFor(this.playback.shown);
  }

  /** The newest state, which the screen may still be catching up with. @returns {TableView} */
  get latest() {
    return this.connection.latest;
  }

  /** What stands between the page and the table, in words; empty when nothing does. @returns {string} */
  get trouble() {
    return this.connection.trouble;
  }

  /** Whether this page can take a seat at all. @returns {boolean} */
  get plays() {
    return !this.isTv && !this.watchOnly;
  }

  /** @returns {Mover} */
  get mover() {
    return this.voter?.isVoting ? this.voter : this.playerMover;
  }

  /** The number of the seat that this page plays, alone or by its vote, or -1. @returns {number} */
  get seatNumber() {
    return this.mover.seatNumber;
  }

  /** @returns {SeatView | null} */
  get seat() {
    return this.state.seats[this.seatNumber] ?? null;
  }

  /** The seat that holds the player's own chips, which the audience's is not. @returns {SeatView | null} */
  get ownSeat() {
    return this.playerMover.seat;
  }

  /** Whose place the page marks as its own: the audience's, for those who vote. @returns {string | undefined} */
  get followed() {
    return this.isTv ? undefined : this.voter?.isInAudience ? AUDIENCE_ID : this.me?.id;
  }

  /** Whether the player may give the host's commands. @returns {boolean} */
  get mayHost() {
    return Boolean(this.me) && !this.watchOnly && [this.state.host, this.state.owner].includes(this.me?.id ?? "");
  }

  /** Whether a name has to be typed before sitting down or chatting. @returns {boolean} */
  get needsName() {
    return !this.me || this.mustRename;
  }

  /** Whether the player may also do what outlasts a game. @returns {boolean} */
  get isOwner() {
    return !this.watchOnly && this.state.owner === this.me?.id;
  }

  /** Whether invites are kept off the screen. @returns {boolean} */
  get isStreaming() {
    return this.streaming.isStored || this.preferences.streaming;
  }

  /** Whether the only code that this page may show is the one that watches. @returns {boolean} */
  get hidesInvite() {
    return this.watchOnly || this.isStreaming;
  }

  /** From 0, or -1. @returns {number} */
  get placeInQueue() {
    return this.state.queue.findIndex((waiting) => waiting.player === this.me?.id);
  }

  /** What asks a route to cut a long list to its leaders and the player. */
  get inBrief() {
    return { brief: true, player: this.followed };
  }

  /** Whether a refill looks due. The server also counts chips at other tables. @returns {boolean} */
  get isBroke() {
    const { me, ownSeat: seat, format, state } = this;
    return me !== null && format.isForMoney && !seat?.bet && me.bankroll + (seat?.stack ?? 0) < state.smallest_buy_in;
  }

  /** The id of the controls that belong under the felt. @returns {string} */
  get panel() {
    return this.mover.panel;
  }

  /** Resolves at the first change that makes this hold. @param {() => unknown} isDue @returns {Promise<void>} */
  until(isDue) {
    return new Promise((resolve) => this.on("change", () => isDue() && resolve()));
  }

  /** Before a request that every page makes at the same moment. At a large party, a guest's waits a random while. @returns {Promise<void>} */
  async spreadOut() {
    if (this.layout.showsEveryone || this.isTv || this.mayHost) return;
    const longestMs = SPREAD_MS_A_SEAT * headcount(this.latest).seated;
    await new Promise((resolve) => setTimeout(resolve, Math.random() * longestMs));
  }

  /** Load and set up a screen once the table needs it. The room does not come into view without it. @param {() => unknown} isDue @param {() => Promise<unknown>} setUp */
  async addScreen(isDue, setUp) {
    await this.until(isDue);
    this.screensAwaited += 1;
    await setUp();
    this.screensAwaited -= 1;
    this.changed();
  }

  /** Use this code from now on. The address bar shows it unless the player is streaming. @param {string} code */
  moveTo(code) {
    this.code = code;
    const isHidden = this.isStreaming;
    // Kept with the address, so that a reload still plays.
    const kept = { ...history.state, code: isHidden ? code : undefined };
    history.replaceState(kept, "", tableLink(isHidden ? this.watchCode : code) + location.search);
    this.fire("moved", null);
  }

  /** Go by this name, if one is needed: as a new player, or in place of a name that was refused. @param {string} name */
  async introduce(name) {
    if (!this.needsName) return;
    // The server makes a player of any name, and only the table would refuse this one.
    if (name.toUpperCase().includes(this.code)) throw new Refusal("bad_name", "name_holds_code");
    if (!this.me) await this.club.askIfRegular(name);
    if (!this.needsName) return;
    this.become(
      this.me ? (await request("POST api/me/name", { name })).player : await becomePlayer(name, { invite: this.code }),
    );
  }

  /** Play as the browser's player from now on. @param {Account} player */
  become(player) {
    this.me = player;
    this.mustRename = false;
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
        this.mustRename = true;
        this.changed();
      }
      throw error;
    }
  }

  /** Send the command of a tap, unless that is the echo of the one before. A refusal is shown. @param {Unsent} command */
  tap(command) {
    if (this.taps.admit()) this.send(command).catch(this.toast.showError);
  }

  /** Have the page drawn again. */
  changed() {
    // The newest, so that a name is hidden without waiting for the cards.
    this.names.follow(this.latest);
    this.fire("change", null);
  }
}
