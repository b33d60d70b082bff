// News on the felt: a title and a line beside the winner's avatar, in gold for a big moment.

import { byId, make, setAttribute, setText } from "../../shared/dom/dom.js";
import { drawAvatar, makeAvatar } from "../../shared/people/avatar.js";
import { say } from "../../shared/wording/words.js";

/** @import {Names} from "../../shared/people/names.js" */
/** @import {RoundHeadline} from "../derived/round_headline.js" */
/** @import {Session} from "../state/session.js" */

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
  #words = make("span", "plaque-words", this.#title, " ", this.#line);
  node = make("div", { className: "plaque", hidden: true }, this.#sparks, this.#tab, this.#avatar, this.#words);

  /** @param {RoundHeadline | null} news @param {Names} names @param {boolean} isPast whether the next round's betting has opened */
  draw(news, names, isPast) {
    const { node } = this;
    node.hidden = !news;
    if (!news) return;
    const avatar = news.star && names.avatarOf(news.star.player);
    drawAvatar(this.#avatar, avatar);
    setAttribute(node, "data-colour", avatar?.colour ?? "");
    node.classList.toggle("celebration", Boolean(news.moment));
    // A story, or a contest's ending, is still news when the result's time is up.
    const isOld = isPast && news.moment !== "story" && !news.tab;
    node.classList.toggle("previous", isOld);
    const tab = news.moment === "big_win" ? say("headline.big_win") : (news.tab ?? "");
    setText(this.#tab, isOld ? say("headline.previous_round") : tab);
    setText(this.#title, news.title);
    setText(this.#line, news.line);
    node.style.setProperty("--letters", String(news.line.length));
    node.style.setProperty("--title-letters", String(news.title.length));
  }
}

/** A player's own moment or, on a TV, the round's headline. @param {Session} session */
export function showRoundNews(session) {
  const plaque = new Plaque();
  byId("felt").appendChild(plaque.node).id = "round-news";
  session.on("draw", () => {
    const { isTv, layout, ending, names, panel } = session;
    const news = !isTv ? ending.ownMoment : layout.hasBoards ? ending.news : null;
    byId("felt").classList.toggle("with-news", Boolean(news));
    plaque.node.classList.toggle("in-the-way", panel !== "moves");
    plaque.draw(news, names, ending.isLookingBack);
  });
}
