// What stands in place of the felt: a contest's lobby, or the podium of a contest or a night.

import { showResult } from "../../../results/podium.js";
import { byId, make } from "../../../shared/dom/dom.js";
import { writeName } from "../../../shared/people/nameplate.js";
import { say } from "../../../shared/wording/words.js";
import { MOST_REACTIONS, showReaction } from "../../felt/bubbles.js";
import { announce } from "../../notices/announcements.js";
import { Lobby } from "./lobby.js";
import { Reveal } from "./reveal.js";

/** @import {FullResult, TableView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

// The last round's result is read before the podium takes its place.
const LAST_RESULT_MS = 3500;

export class Stage {
  #podium = make("div", "podium");
  #podiumSlot = make("div", "season-slot");
  #reactions = make("div", "stage-reactions");
  #node = make("section", { id: "stage", hidden: true, tabIndex: 0 }, this.#podium);
  #wasRunning = false;
  /** The timer that holds the podium back. */
  #holding = 0;
  /** @type {{id: string | null, stop: () => void}} */
  #shown = { id: null, stop() {} };
  #wasUp = false;
  /** The last night's result, and the one whose podium this player has left. @type {{latest: string | null, left: string | null}} */
  #night = { latest: null, left: null };
  #leave = make("div", "row leave-podium", make("button", "", say("orders.watch_the_table")));
  #lobby;
  #reveal;
  #session;

  /** @param {Session} session  */
  constructor(session) {
    this.#session = session;
    this.#reveal = new Reveal(session);
    this.#lobby = new Lobby(session);
    this.#node.prepend(this.#lobby.node);
    byId("felt").after(this.#node, this.#reactions);
    this.#podium.before(this.#leave);
    this.#leave.addEventListener("click", () => {
      this.#night.left = this.#night.latest;
      session.changed();
    });
    session.on("change", () => {
      this.#holdAfterTheLastRound();
      this.#followTheNight();
    });
    session.on("drawFormat", () => this.#draw());
    session.on("reaction", ({ player, emoji }) => this.#react(player, emoji));
  }

  /** @returns {boolean} */
  get isUp() {
    return this.#session.state.contest?.status === "lobby" || this.result !== null;
  }

  /** The id of the one on the podium. @returns {string | null} */
  get result() {
    const { state, isTv } = this.#session;
    if (state.contest || isTv) return this.#holding || this.#wasRunning ? null : state.result;
    return this.#night.latest === this.#night.left ? null : this.#night.latest;
  }

  /** Whether the table's result has a winner who is still to be named. @returns {boolean} */
  get isSecret() {
    return this.#reveal.isSecret(this.#session.playback.shown.result);
  }

  /** @param {TableView} state @returns {TableView} */
  mask(state) {
    return this.#reveal.mask(state);
  }

  /** Where the season is shown. @returns {HTMLElement} */
  get seasonSlot() {
    return this.result ? this.#podiumSlot : this.#lobby.seasonSlot;
  }

  /** Where a lobby offers the lesson. @returns {HTMLElement | null} */
  get lessonSlot() {
    return this.#session.state.contest?.status === "lobby" ? this.#lobby.lessonSlot : null;
  }

  #draw() {
    const { isUp } = this;
    const { state, taps } = this.#session;
    const isLobby = state.contest?.status === "lobby";
    // Other buttons come under the finger.
    if (this.#wasUp !== (this.#wasUp = isUp)) taps.settle();
    document.body.classList.toggle("staged", isUp);
    document.body.classList.toggle("result-secret", this.isSecret);
    this.#podium.dataset.step = this.#reveal.stepOf(this.result);
    this.#node.hidden = this.#reactions.hidden = !isUp;
    this.#node.className = isLobby ? "with-lobby" : "";
    this.#node.setAttribute("aria-label", isLobby ? say("lobby.label") : say("result.title"));
    this.#lobby.node.hidden = !isLobby;
    this.#podium.hidden = isLobby;
    this.#leave.hidden = this.#session.isTv || Boolean(state.contest) || !state.seats.some(Boolean);
    if (state.contest && isLobby) this.#lobby.draw(state.contest);
    this.#showPodium(this.result);
  }

  /** @param {string | null} id */
  #showPodium(id) {
    if (id === this.#shown.id) return;
    const { me, isTv, plays, names, site } = this.#session;
    this.#shown.stop();
    this.#podium.replaceChildren();
    this.#node.scrollTop = 0;
    const onShown = (/** @type {FullResult} */ result) => this.#reveal.noteShown(result);
    const options = { me: plays ? me?.id : null, isTv, site, names, extras: [this.#podiumSlot], onShown };
    this.#shown = { id, stop: id ? showResult(this.#podium, id, options) : () => {} };
    if (id) announce(say("contest.result_is_in"));
  }

  /** A night's podium stays until this player sits down or leaves it, whatever the others do. */
  #followTheNight() {
    const { state, ownSeat: seat } = this.#session;
    this.#night.latest = state.contest ? null : (state.result ?? this.#night.latest);
    if (seat) this.#night.left = this.#night.latest;
  }

  #holdAfterTheLastRound() {
    const status = this.#session.state.contest?.status;
    if (this.#wasRunning && status === "finished") {
      this.#holding = setTimeout(() => {
        this.#holding = 0;
        this.#session.changed();
      }, LAST_RESULT_MS);
    }
    this.#wasRunning = status === "running";
  }

  /** @param {string} player @param {string} emoji */
  #react(player, emoji) {
    if (!this.isUp || this.#reactions.children.length >= MOST_REACTIONS) return;
    const { names } = this.#session;
    const node = showReaction(this.#reactions, emoji, writeName(make("bdi"), { player, name: "" }, names));
    node.dataset.colour = names.avatarOf(player).colour;
    node.classList.toggle("nameless", !names.latestOf(player));
  }
}
