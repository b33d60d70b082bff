// The room in two lines: what it has just done, and whom it is waiting for.

import { drawList, make, setText } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";
import { Plaque } from "../../felt/plaque.js";
import { isAboutPlayer } from "../../notices/status_line.js";
import { heldWords, previousRoundWords } from "./phone_lines.js";
import { beatShares, resultShares, sharesInWords, situation, waitingWords } from "./room_wording.js";

/** @import {Session} from "../../state/session.js" */
/** @import {Room} from "./named_room.js" */

const FITS = [1, 0.8, 0.6, 0.4, 0.2, 0];
const ENTRANCE = { transform: ["scale(0.6)", "scale(1.06)", "none"], opacity: [0, 1, 1] };

const makePart = () => make("span");

export class NewsView {
  #words = make("p");
  #plaque = new Plaque();
  #headline = make("div", "headline", this.#words, this.#plaque.node);
  #shares = make("div", "shares");
  #waiting = make("span", "waiting");
  #asides = make("span", "asides");
  node = make("div", "room-news", this.#headline, this.#shares, make("p", "subline", this.#waiting, this.#asides));
  #fittedFor = "";
  /** Which beat or result the headline tells. */
  #news = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Room} room @param {boolean} showsCards @param {boolean} isPhone @param {boolean} showsGroups */
  draw(room, showsCards, isPhone, showsGroups) {
    const session = this.#session;
    const isBetting = session.state.phase === "betting";
    const headline = showsCards ? session.ending.headline : null;
    // A phone has room only for the count, with the headline's title below it.
    const story = isPhone ? null : showsCards ? session.ending.news : session.ending.preview();
    const result = isBetting ? [] : resultShares(session, room);
    const shares = result.length ? result : beatShares(session, room);
    const parts = story ? [] : shares.length ? shares : [{ kind: "", words: this.#situation(room, isPhone) }];
    this.#headline.classList.toggle("says-nothing", !story && !parts[0].words);
    this.#plaque.draw(story, session.names, isBetting && showsCards);
    drawList(this.#words, parts, makePart, (node, { kind, words }, place) => {
      node.dataset.kind = kind;
      setText(node, place < parts.length - 1 ? `${words}, ` : words);
    });

    const { count: waiting, of } = room.awaited(session.state);
    const progress = [
      { kind: "done", count: of - waiting },
      { kind: "", count: waiting },
    ];
    drawList(this.#shares, shares.length ? shares : progress, makePart, (node, { kind, count }) => {
      node.dataset.kind = kind;
      node.style.flexGrow = String(count);
    });
    const aboutResult = story ? sharesInWords(result) : (headline?.title ?? "");
    // Where the status line says whom the room waits for, a phone does not say it again.
    const tellsWait = !isPhone || isAboutPlayer(session);
    const isDealt = !isBetting && !session.playback.isDealing;
    const held = isDealt && !showsGroups ? heldWords(session.state, room) : "";
    setText(this.#waiting, tellsWait ? waitingWords(session, room) || aboutResult : aboutResult || held);
    this.#waiting.classList.toggle("for-some", tellsWait && waiting > 0);
    setText(this.#asides, room.asides(session).join(" · "));

    // A board beside the headline may come, or grow, once it is drawn.
    const space = [innerWidth, innerHeight, session.chat.isOpen, showsGroups && this.#headline.clientWidth];
    const fitting = JSON.stringify([parts, story?.title, story?.line, space]);
    if (this.#fittedFor !== (this.#fittedFor = fitting)) this.#fitHeadline();
    const news = shares.length ? `${result.length ? "result" : session.state.last_beat?.number}` : "";
    if (this.#news !== (this.#news = news) && news && session.playback.animated)
      this.#words.animate(ENTRANCE, { duration: 450, easing: "ease-out" });
  }

  /** A player's phone asks for their bet in its status line, so its headline looks back instead. @param {Room} room @param {boolean} isPhone */
  #situation(room, isPhone) {
    const { state, seat, ending } = this.#session;
    const words = situation(this.#session, room);
    if (!isPhone || words !== say("room.place_bets")) return words;
    const settled = ending.settled?.round === state.round - 1 && state.last_round ? ending.settled : state;
    return previousRoundWords(settled, room) || (seat ? "" : words);
  }

  /** The styles turn `--fit` into a size. */
  #fitHeadline() {
    this.#headline.classList.remove("overlong");
    for (const fit of FITS) {
      this.#headline.style.setProperty("--fit", String(fit));
      if (this.#words.offsetHeight + this.#plaque.node.offsetHeight <= this.#headline.clientHeight) return;
    }
    this.#headline.classList.add("overlong");
  }
}
