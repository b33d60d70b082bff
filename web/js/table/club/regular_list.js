// A list of regulars to pick from, with a search once it is long.

import { namesAmong } from "../../results/result_words.js";
import { make, messageOf, setText } from "../../shared/dom/dom.js";
import { drawName, makeName } from "../../shared/people/nameplate.js";
import { request } from "../../shared/server/api.js";
import { say } from "../../shared/wording/words.js";
import { LatestRequest } from "../state/display_state.js";

/** @import {Named, Names} from "../../shared/people/names.js" */
/** @import {Regular} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const MOST_WITHOUT_SEARCH = 12;
const TYPING_PAUSE_MS = 250;

/** A face and a name. @param {Named} person @param {Names} names tells namesakes apart */
export function makePerson(person, names = namesAmong([person])) {
  const holder = make("span", "regular", makeName());
  drawName(holder, person, names);
  return holder;
}

/** @param {Regular} regular */
export const makeNights = ({ nights }) => make("span", "small-print", say("regulars.nights", { count: nights }));

export class RegularList {
  /** As last listed without a search: the latest to play first. @type {Regular[]} */
  latestFirst = [];
  #search = make("input", { type: "search", hidden: true, autocomplete: "off", dir: "auto" });
  #list = make("ul", "regular-list");
  #note = make("p", { className: "small-print", role: "status" });
  #loading = new LatestRequest();
  #typing = 0;
  #without = "";
  #onPick;
  #session;

  /** @param {Session} session @param {(regular: Regular) => void} onPick */
  constructor(session, onPick) {
    this.#session = session;
    this.#onPick = onPick;
    this.#search.placeholder = say("page.host.find");
    this.#search.setAttribute("aria-label", say("page.host.find"));
    this.#search.addEventListener("input", () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#load(), TYPING_PAUSE_MS);
    });
    this.node = make("div", "club-stack", this.#search, this.#list, this.#note);
  }

  /** @param {string} [without] a player to leave out */
  fill(without = "") {
    [this.#without, this.#search.value] = [without, ""];
    this.#list.replaceChildren();
    setText(this.#note, "");
    return this.#load();
  }

  async #load() {
    const [isLatest, name] = [this.#loading.begin(), this.#search.value];
    try {
      const { players, total } = await request("GET api/tables/{code}/regulars", { code: this.#session.code, name });
      if (!isLatest()) return;
      if (!name) {
        this.latestFirst = players;
        this.#search.hidden = total <= MOST_WITHOUT_SEARCH;
      }
      const [names, shown] = [namesAmong(players), players.filter(({ player }) => player !== this.#without)];
      const rows = shown.map((regular) =>
        make("button", { onclick: () => this.#onPick(regular) }, makePerson(regular, names), " ", makeNights(regular)),
      );
      this.#list.replaceChildren(...rows.map((row) => make("li", "", row)));
      const more = total > players.length ? say("and_more", { count: total - players.length }) : "";
      setText(this.#note, shown.length ? more : say("regulars.nobody"));
    } catch (error) {
      if (isLatest()) setText(this.#note, messageOf(error));
    }
  }
}
