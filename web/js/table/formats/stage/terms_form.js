// The form for a contest's rounds, chips and hints, folded away until it is wanted.

import { make, onSubmit, setText } from "../../../shared/dom/dom.js";
import { USUAL_TERMS, readTerms } from "../../../shared/input/contest_terms.js";
import { dollars, say } from "../../../shared/wording/words.js";

/** @import {Terms} from "../../../shared/input/contest_terms.js" */
/** @import {ContestView} from "../../../shared/protocol.js" */
/** @import {Unsent} from "../../connection/outbox.js" */

/** @typedef {Terms & {hints: boolean}} FormTerms */

/** The order for a lobby with a contest's terms, but for these. @param {ContestView} contest @param {Partial<FormTerms & {teams: string[]}>} [changes] @returns {Unsent} */
export function reopening({ rounds, chips, hints, levels, team_names }, changes) {
  const terms = { rounds, chips, hints, teams: team_names.length ? team_names : undefined, ...changes };
  // Other rounds or chips get levels to suit them.
  return {
    type: "open_contest",
    ...terms,
    levels: terms.rounds === rounds && terms.chips === chips ? levels : undefined,
  };
}

const makeField = () => make("input", { inputMode: "numeric", autocomplete: "off" });

export class TermsForm {
  #rounds = makeField();
  #chips = makeField();
  #hints = make("input", { type: "checkbox" });
  #filledWith = "";

  /** @param {string} title @param {string} action on its button @param {HTMLElement[]} extras @param {(terms: FormTerms) => Promise<unknown>} submit */
  constructor(title, action, extras, submit) {
    const rounds = make("label", "", say("field.rounds"), " ", this.#rounds);
    const chips = make("label", "", say("field.contest_chips"), " ", this.#chips);
    const problem = make("p", { className: "refused", role: "alert" });
    const hints = make("label", "check", this.#hints, " ", say("lobby.hints"));
    const parts = [make("div", "row", rounds, chips), hints, ...extras, problem];
    const form = make("form", { noValidate: true }, ...parts, make("button", "strong", action));
    this.node = make("details", "terms-form", make("summary", "", title), form);
    this.node.addEventListener("toggle", () => this.node.open && form.scrollIntoView({ block: "nearest" }));
    this.fill({ ...USUAL_TERMS, hints: false });
    const send = async () => {
      await submit({ ...readTerms(this.#rounds.value, this.#chips.value), hints: this.#hints.checked });
      this.node.open = false;
    };
    onSubmit(form, send, (words) => setText(problem, words));
  }

  /** What has been typed stays, unless these are news. @param {FormTerms} terms */
  fill({ rounds, chips, hints }) {
    if (this.#filledWith === (this.#filledWith = `${rounds} ${chips} ${hints}`)) return;
    [this.#rounds.value, this.#chips.value] = [String(rounds), dollars(chips)];
    this.#hints.checked = hints;
  }
}
