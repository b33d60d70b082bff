// The teams in the lobby: how many each has, and a tap to join one.

import { drawList, make, setAttribute, setText, within } from "../../../shared/dom/dom.js";
import { makeAvatar } from "../../../shared/people/avatar.js";
import { TEAM_BADGES } from "../../../shared/people/team_badges.js";
import { counted, say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";

/** @import {Session} from "../../state/session.js" */

export class TeamPicker {
  #list = make("div", { className: "team-choices", role: "group", "aria-label": say("teams.title") });
  #prompt = make("p", "lobby-pitch", say("teams.pick"));
  node = make("div", "team-picker", this.#prompt, this.#list);
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {string[]} teams their names */
  draw(teams) {
    const { state, seat } = this.#session;
    const sizes = headcount(state).teams;
    this.node.hidden = !teams.length;
    this.#prompt.hidden = !seat;
    drawList(this.#list, teams, this.#makeChoice, (button, name, team) => {
      /** @type {HTMLButtonElement} */ (button).disabled = !seat;
      setAttribute(button, "aria-pressed", String(seat?.team === team));
      setText(within(button, ".name"), name);
      setText(within(button, ".team-size"), counted(sizes[team] ?? 0));
    });
  }

  /** @param {number} team */
  #makeChoice = (team) => {
    const onclick = () => this.#session.send({ type: "join_team", team }).catch(this.#session.toast.showError);
    const parts = [makeAvatar(TEAM_BADGES[team]), make("bdi", "name"), " ", make("span", "team-size")];
    return make("button", { onclick, "data-colour": TEAM_BADGES[team].colour }, ...parts);
  };
}
