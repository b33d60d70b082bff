// News on the felt: a title and a line beside the winner's avatar, gilded for a moment.

import { drawAvatar, makeAvatar } from "../../shared/avatars/avatar.js";
import { make, setAttribute, setText } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";

/** @import {Names} from "../state/names.js" */
/** @import {RoundHeadline} from "./round_headline.js" */

const SPARKS = 14;

/** @param {number} place */
function makeSpark(place) {
  const spark = make("i");
  spark.style.setProperty("--turn", String((place + 0.5) / SPARKS));
  return spark;
}

export class Plaque {
  #avatar = makeAvatar();
  #tab = make("span", "plaque-tab");
  #title = make("b", "plaque-title");
  #line = make("span", "plaque-line");
  #sparks = make("span", "sparks", ...Array.from({ length: SPARKS }, (_, place) => makeSpark(place)));
  node = Object.assign(
    make(
      "div",
      "plaque",
      this.#sparks,
      this.#tab,
      this.#avatar,
      make("span", "plaque-words", this.#title, " ", this.#line),
    ),
    { hidden: true },
  );

  /** @param {RoundHeadline | null} news @param {Names} names @param {boolean} isPast whether the next round's betting has opened */
  draw(news, names, isPast) {
    const { node } = this;
    node.hidden = !news;
    if (!news) return;
    const avatar = news.star && names.avatarOf(news.star.player);
    drawAvatar(this.#avatar, avatar);
    setAttribute(node, "data-colour", avatar?.colour ?? "");
    node.classList.toggle("gilded", Boolean(news.moment));
    node.classList.toggle("bygone", isPast);
    setText(
      this.#tab,
      isPast ? say("headline.previous_round") : news.moment === "big_win" ? say("headline.big_win") : "",
    );
    setText(this.#title, news.title);
    setText(this.#line, news.line);
    node.style.setProperty("--letters", String(news.line.length));
  }
}
