// What a contest adds under the felt: the largest bet, a word for those who join or are away, and a panel for those who can only look on.

import { byId, make, setText, within } from "../../../shared/dom.js";
import { say } from "../../../shared/wording/words.js";
import { chipsToBet, sumOf } from "../../state/player_input.js";
import { entryWords } from "../contest_wording.js";

/** @import {Session} from "../../state/session.js" */

/** @param {Session} session */
function betTheMost(session) {
  const { state, seat, bet: draft } = session;
  if (!seat) return;
  const side = draft.sideBets(state, seat);
  [draft.cents, draft.side] = [Math.min(state.rules.max_bet, chipsToBet(seat) - sumOf(side)), side];
  session.changed();
}

/** @param {Session} session */
function lookingOnWords({ state, mayHost, contest }) {
  if (state.contest?.status === "lobby") return mayHost ? "" : say("contest.waiting_for_host");
  if (state.contest?.status === "running") return say("contest.no_chips");
  if (!contest?.stage.isUp) return say("contest.winner_is");
  return mayHost ? "" : say("contest.stay");
}

export class ContestControls {
  #most = Object.assign(make("button", "", say("contest.max")), { id: "most-bet", type: "button", hidden: true });
  #entry = Object.assign(make("p"), { id: "contest-entry" });
  #awayCost = make("span");
  #words = make("p");
  #pastimes = make("div", "row");
  #panel = Object.assign(make("div", "", this.#words, this.#pastimes), { id: "looking-on", hidden: true });
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#most.setAttribute("aria-label", say("contest.max_label"));
    this.#most.setAttribute("aria-keyshortcuts", "A");
    this.#most.addEventListener("click", () => betTheMost(session));
    byId("double-bet").after(this.#most);
    byId("joining").before(this.#entry);
    within(byId("away"), "p").append(this.#awayCost);
    for (const [label, id] of [
      [say("contest.see_standings"), "open-standings"],
      [say("contest.chat"), "open-chat"],
    ]) {
      this.#pastimes.appendChild(make("button", "", label)).addEventListener("click", () => byId(id).click());
    }
    byId("topping-up").after(this.#panel);
  }

  /** @returns {void} */
  draw() {
    const session = this.#session;
    const { state, panel, me } = session;
    const words = panel === "looking-on" ? lookingOnWords(session) : "";
    this.#most.hidden = !state.contest;
    this.#panel.hidden = !words;
    this.#pastimes.hidden = state.contest?.status !== "running";
    setText(this.#words, words);
    setText(this.#entry, panel === "joining" ? entryWords(state, me?.id) : "");
    setText(this.#awayCost, state.contest ? ` ${say("contest.away_cost", { amount: state.rules.min_bet })}` : "");
  }
}
