// The form for a contest's rounds and chips, folded away until it is wanted.

import { USUAL_TERMS, readTerms } from "../../../shared/contest_terms.js";
import { make, onSubmit, setText } from "../../../shared/dom.js";
import { dollars, say } from "../../../shared/wording/words.js";

/** @import {Terms} from "../../../shared/contest_terms.js" */

const makeField = () => Object.assign(make("input"), { inputMode: "numeric", autocomplete: "off" });

export class TermsForm {
  #rounds = makeField();
  #chips = makeField();
  #filledWith = "";

  /** @param {string} title @param {string} action on its button @param {string} note @param {(terms: Terms) => Promise<unknown>} submit */
  constructor(title, action, note, submit) {
    const fields = make(
      "div",
      "row",
      make("label", "", say("field.rounds"), " ", this.#rounds),
      make("label", "", say("field.contest_chips"), " ", this.#chips),
    );
    const problem = make("p", "refused");
    problem.setAttribute("role", "alert");
    const form = Object.assign(
      make("form", "", fields, make("p", "small-print", note), problem, make("button", "strong", action)),
      { noValidate: true },
    );
    this.node = make("details", "terms-form", make("summary", "", title), form);
    this.node.addEventListener("toggle", () => this.node.open && form.scrollIntoView({ block: "nearest" }));
    this.fill(USUAL_TERMS);
    const send = async () => {
      await submit(readTerms(this.#rounds.value, this.#chips.value));
      this.node.open = false;
    };
    onSubmit(form, send, (words) => setText(problem, words));
  }

  /** What has been typed stays, unless these are news. @param {Terms} terms */
  fill({ rounds, chips }) {
    if (this.#filledWith === (this.#filledWith = `${rounds} ${chips}`)) return;
    [this.#rounds.value, this.#chips.value] = [String(rounds), dollars(chips)];
  }
}
