// What stands in place of the felt: a contest's lobby, or the podium of a contest or a night.

import { showResult } from "../../../results/podium.js";
import { byId, make } from "../../../shared/dom.js";
import { say } from "../../../shared/wording/words.js";
import { REACTION_MS, showOver } from "../../felt/bubbles.js";
import { announce } from "../../notices/announcements.js";
import { Lobby } from "./lobby.js";

/** @import {Session} from "../../state/session.js" */

// The last round's result is read before the podium takes its place.
const LAST_RESULT_MS = 3500;
const MOST_REACTIONS = 16;

export class Stage {
  #podium = make("div", "podium");
  #reactions = make("div", "stage-reactions");
  #node = Object.assign(make("section", "", this.#podium), { id: "stage", hidden: true, tabIndex: 0 });
  #wasRunning = false;
  /** The timer that holds the podium back. */
  #holding = 0;
  /** @type {{id: string | null, stop: () => void}} */
  #shown = { id: null, stop() {} };
  #wasUp = false;
  #lobby;
  #session;
  #site;

  /** @param {Session} session @param {URL} site */
  constructor(session, site) {
    this.#session = session;
    this.#site = site;
    this.#lobby = new Lobby(session, site);
    this.#node.prepend(this.#lobby.node);
    byId("felt").after(this.#node, this.#reactions);
    session.on("change", () => this.#holdAfterTheLastRound());
    session.on("reaction", ({ player, emoji }) => this.#react(player, emoji));
  }

  /** @returns {boolean} */
  get isUp() {
    return this.#session.state.contest?.status === "lobby" || this.#resultDue !== null;
  }

  get #resultDue() {
    return this.#holding || this.#wasRunning ? null : this.#session.state.result;
  }

  /** @returns {void} */
  draw() {
    const { isUp } = this;
    const { state, taps } = this.#session;
    const isLobby = state.contest?.status === "lobby";
    // Other buttons come under the finger.
    if (this.#wasUp !== (this.#wasUp = isUp)) taps.settle();
    document.body.classList.toggle("staged", isUp);
    this.#node.hidden = this.#reactions.hidden = !isUp;
    this.#node.className = isLobby ? "with-lobby" : "";
    this.#node.setAttribute("aria-label", isLobby ? say("lobby.label") : say("contest.result"));
    this.#lobby.node.hidden = !isLobby;
    this.#podium.hidden = isLobby;
    if (state.contest && isLobby) this.#lobby.draw(state.contest);
    this.#showPodium(this.#resultDue);
  }

  /** @param {string | null} id */
  #showPodium(id) {
    if (id === this.#shown.id) return;
    const { me, isTv, plays, speaker } = this.#session;
    this.#shown.stop();
    this.#podium.replaceChildren();
    this.#node.scrollTop = 0;
    this.#shown = { id, stop: id ? showResult(this.#podium, id, { me: plays ? (me?.id ?? null) : null, isTv, site: this.#site }) : () => {} };
    if (!id) return;
    speaker.play("win");
    announce(say("contest.result_is_in"));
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
    const node = showOver(this.#reactions, make("span", "reaction", emoji, make("bdi", "", this.#session.names.nameOf({ player, name: "" }))));
    node.dataset.colour = this.#session.names.avatarOf(player).colour;
    node.classList.toggle("unsigned", !this.#session.names.latestOf(player));
    node.style.setProperty("--across", String(Math.random()));
    setTimeout(() => node.remove(), REACTION_MS);
  }
}
