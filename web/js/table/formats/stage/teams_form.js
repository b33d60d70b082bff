// The host's part in the teams: one tap to have them, and then naming them, evening them out and moving someone.

import { drawList, make, messageOf, setText } from "../../../shared/dom/dom.js";
import { makeAvatar } from "../../../shared/people/avatar.js";
import { TEAM_BADGES } from "../../../shared/people/team_badges.js";
import { Refusal } from "../../../shared/wording/refusals.js";
import { say } from "../../../shared/wording/words.js";
import { PeopleFinder } from "../../state/people_finder.js";
import { reopening } from "./terms_form.js";

/** @import {ContestView} from "../../../shared/protocol.js" */
/** @import {Unsent} from "../../connection/outbox.js" */
/** @import {Session} from "../../state/session.js" */

const USUAL = { size: 4, fewest: 2, most: 4 };

/** @param {number} seated */
function usualTeams(seated) {
  const count = Math.max(USUAL.fewest, Math.min(USUAL.most, Math.floor(seated / USUAL.size)));
  return say("teams.usual_names").split(",").slice(0, count);
}

/** @param {unknown} _ @param {number} team */
function makeField(_, team) {
  const label = say("teams.name_of", { number: team + 1 });
  const traits = { autocomplete: /** @type {const} */ ("off"), dir: "auto", translate: false, "aria-label": label };
  return make("input", { ...traits, placeholder: say("teams.optional") });
}

export class TeamsForm {
  #begin = make("button", "", say("teams.begin"));
  #fields = TEAM_BADGES.map(makeField);
  #rows = this.#fields.map((field, team) => make("div", "team-name", makeAvatar(TEAM_BADGES[team]), field));
  #search = make("input", {
    type: "search",
    autocomplete: "off",
    dir: "auto",
    placeholder: say("crowd.find_to_move"),
    "aria-label": say("crowd.find_to_move"),
  });
  #person = make("select");
  #team = make("select");
  #moving = make("div", "row");
  #problem = make("p", { className: "refused", role: "alert" });
  #details = make("details", "terms-form", make("summary", "", say("teams.change")));
  node = make("div", "teams-form", this.#begin, this.#details);
  #filledWith = "";
  /** Whom the host has chosen to move. */
  #chosen = "";
  #finder;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#finder = new PeopleFinder(session, session.toast.showError);
    const save = make("button", "strong", say("teams.save"));
    const even = make("button", { type: "button" }, say("teams.make_even"));
    const none = make("button", { type: "button" }, say("teams.none"));
    this.#moving.append(make("label", "", say("teams.move"), this.#person));
    this.#moving.append(make("label", "", say("teams.move_to"), this.#team));
    const parts = [this.#search, this.#moving, ...this.#rows, this.#problem, make("div", "row", save, even, none)];
    const form = this.#details.appendChild(make("form", { noValidate: true }, ...parts));

    this.#begin.addEventListener("click", () =>
      session.tap({ type: "even_teams", teams: usualTeams(session.state.seats.filter(Boolean).length) }),
    );
    this.#details.addEventListener("toggle", () => this.#details.open && form.scrollIntoView({ block: "nearest" }));
    form.addEventListener("input", () => this.#offerAnotherField());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#order((contest) => reopening(contest, { teams: this.#typedNames() }));
    });
    even.addEventListener("click", () => this.#order(() => ({ type: "even_teams", teams: this.#typedNames() })));
    none.addEventListener("click", () => this.#order((contest) => reopening(contest, { teams: undefined })));
    this.#search.addEventListener("input", () => this.#finder.find(this.#search.value));
    // Enter would save the names, and close the form.
    this.#search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
    this.#person.addEventListener("change", () => {
      this.#chosen = this.#person.value;
      session.changed();
    });
    this.#team.addEventListener("change", () => {
      const [player, team] = [this.#chosen, this.#team.selectedIndex];
      session.send({ type: "join_team", player, team }).then(() => this.#finder.find(), session.toast.showError);
    });
  }

  /** @param {string[]} teams their names */
  draw(teams) {
    this.#begin.hidden = teams.length > 0;
    this.#details.hidden = !teams.length;
    // What has been typed stays, unless these are news.
    if (this.#filledWith !== (this.#filledWith = JSON.stringify(teams))) {
      this.#fields.forEach((field, team) => (field.value = teams[team] ?? ""));
      this.#offerAnotherField();
    }
    if (teams.length) this.#drawMoving(teams);
  }

  /** @param {string[]} teams */
  #drawMoving(teams) {
    const { state, names, layout } = this.#session;
    this.#search.hidden = layout.showsEveryone;
    const found = layout.showsEveryone ? null : this.#finder.answer;
    /** @type {{player: string, name: string, team?: number | null}[]} */
    const seats = found?.people ?? state.seats.flatMap((seat) => seat ?? []);
    const chosen = seats.find(({ player }) => player === this.#chosen) ?? seats[0];
    this.#moving.hidden = !chosen;
    if (!chosen) return;
    const makeOption = () => make("option", { translate: false });
    drawList(this.#person, seats, makeOption, (option, seat) => {
      /** @type {HTMLOptionElement} */ (option).value = seat.player;
      setText(option, `${names.nameOf(seat)} ${names.tagOf(seat)}`.trim());
    });
    drawList(this.#team, teams, makeOption, setText);
    this.#person.value = this.#chosen = chosen.player;
    this.#team.selectedIndex = chosen.team ?? -1;
  }

  /** There is always one empty field, while another team is allowed. */
  #offerAnotherField() {
    const last = this.#fields.map(({ value }) => value !== "").lastIndexOf(true);
    this.#rows.forEach((row, team) => (row.hidden = team > Math.max(1, last + 1)));
  }

  #typedNames() {
    const typed = this.#fields.map(({ value }) => value.trim()).filter(Boolean);
    // From the server, this refusal would be taken to be about the host's own name.
    if (typed.some((name) => name.toUpperCase().includes(this.#session.code)))
      throw new Refusal("bad_name", "name_holds_code");
    return typed;
  }

  /** @param {(contest: ContestView) => Unsent} commandFor */
  async #order(commandFor) {
    const { state, taps } = this.#session;
    if (!state.contest || !taps.admit()) return;
    setText(this.#problem, "");
    try {
      await this.#session.send(commandFor(state.contest));
      this.#details.open = false;
    } catch (error) {
      setText(this.#problem, messageOf(error));
    }
  }
}
