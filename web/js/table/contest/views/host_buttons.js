// The host's way on from the lobby and from the podium, seated or not, and on a TV that is their own browser too.

import { byId, make } from "../../../shared/dom.js";
import { say } from "../../../shared/wording/words.js";

/** @import {Unsent} from "../../connection/outbox.js" */
/** @import {Session} from "../../state/session.js" */

export class HostButtons {
  #addBot = make("button", "", say("contest.add_bot"));
  #start = make("button", "primary", say("contest.start"));
  #close = make("button", "", say("contest.back_to_cash"));
  #rematch = make("button", "primary", say("contest.rematch"));
  #node = Object.assign(make("section", "", this.#addBot, this.#close, this.#start, this.#rematch), {
    id: "host-buttons",
    hidden: true,
  });
  #drawnFor = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#node.setAttribute("aria-label", say("contest.host_buttons"));
    byId("controls").append(this.#node);
    this.#addBot.addEventListener("click", () => this.#send({ type: "add_bot" }));
    this.#start.addEventListener("click", () => this.#send({ type: "start_contest" }));
    this.#close.addEventListener("click", () => this.#send({ type: "close_contest" }));
    this.#rematch.addEventListener("click", () =>
      this.#send({ type: "open_contest", rounds: session.state.contest?.rounds, chips: session.state.contest?.chips }),
    );
  }

  /** @returns {void} */
  draw() {
    const { state, mayHost, contest, taps } = this.#session;
    const status = (mayHost && contest?.stage.isUp && state.contest?.status) || "";
    // Start comes where Rematch was.
    if (this.#drawnFor !== (this.#drawnFor = status)) taps.settle();
    document.body.classList.toggle("hosting-stage", Boolean(status));
    this.#node.hidden = !status;
    this.#addBot.hidden = this.#start.hidden = status !== "lobby";
    this.#close.hidden = this.#rematch.hidden = status !== "finished";
    const isEmpty = !state.seats.some((seat) => seat && !seat.bot);
    this.#start.disabled = isEmpty;
    this.#addBot.disabled = isEmpty || state.seats.every(Boolean);
  }

  /** @param {Unsent} command */
  #send(command) {
    const session = this.#session;
    if (session.taps.admit()) session.send(command).catch(session.toast.showError);
  }
}
