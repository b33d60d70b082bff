// The form for a contest's rounds and chips, folded away until it is wanted.

import { make, onSubmit, setText } from "../../../shared/dom/dom.js";
import { USUAL_TERMS, readTerms } from "../../../shared/input/contest_terms.js";
import { dollars, say } from "../../../shared/wording/words.js";

/** @import {Terms} from "../../../shared/input/contest_terms.js" */

const makeField = () => make("input", { inputMode: "numeric", autocomplete: "off" });

export class TermsForm {
  #rounds = makeField();
  #chips = makeField();
  #filledWith = "";

  /** @param {string} title @param {string} action on its button @param {string} note @param {(terms: Terms) => Promise<unknown>} submit */
  constructor(title, action, note, submit) {
    const rounds = make("label", "", say("field.rounds"), " ", this.#rounds);
    const chips = make("label", "", say("field.contest_chips"), " ", this.#chips);
    const problem = make("p", { className: "refused", role: "alert" });
    const parts = [make("div", "row", rounds, chips), make("p", "small-print", note), problem];
    const form = make("form", { noValidate: true }, ...parts, make("button", "strong", action));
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
