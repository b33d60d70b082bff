// "How to play": a few steps above the controls. It has a row of its own, so it covers nothing.

import { byId, drawList, make, oncePerFrame, setAttribute, setText } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";
import { lessonSteps } from "./lesson_steps.js";

/** @import {Session} from "../state/session.js" */

/** What the player has to attend to: their cards in this round, and a decision. @param {Session} session */
const demandOf = ({ state, seat }) => ({ round: seat?.hands.length ? state.round : 0, turn: seat?.turn?.id ?? 0 });

const makeDot = () => make("i");

/** Whether the page, or the felt to show every seat, would have to scroll. */
function isShortOfRoom() {
  const felt = byId("felt").getBoundingClientRect();
  const isCutOff = (/** @type {Element} */ part) =>
    part.getBoundingClientRect().bottom + byId("felt").scrollTop > felt.bottom + 1;
  return (
    // Where a group comes back, most who have no player are no beginners.
    document.querySelector(":is(#been-here, #next-night-line):not([hidden])") !== null ||
    document.documentElement.scrollHeight > innerHeight ||
    [...document.querySelectorAll("#felt :is(.seat, .party-room)")].some(isCutOff)
  );
}

export class HowToPlay {
  /** What is only offered folds into a small button where room is short. @type {"closed" | "offered" | "folded" | "open"} */
  #showing = "closed";
  #step = 0;
  #drawn = "";
  #demand = { round: 0, turn: 0 };
  #session;

  #picture = make("div", { className: "lesson-picture", "aria-hidden": "true" });
  #title = make("h2", { tabIndex: -1 });
  #words = make("p");
  #dots = make("span", { className: "lesson-dots", role: "img" });
  #skip = make("button", "quiet lesson-skip", say("lesson.skip"));
  #back = make("button", { className: "quiet lesson-back", "aria-label": say("lesson.back") }, "‹");
  #next = make("button", "quiet pill lesson-next", make("span"));
  #node = make("section", { id: "how-to-play", hidden: true });
  #unfold = make("button", { id: "unfold-lesson", title: say("lesson.title"), hidden: true });

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const text = make("div", { className: "lesson-text", "aria-live": "polite" }, this.#title, this.#words);
    const buttons = make("div", "lesson-buttons", this.#skip, this.#dots, this.#back, this.#next);
    this.#node.append(this.#picture, text, buttons);
    this.#unfold.append(make("span"));
    for (const node of [this.#node, this.#unfold]) node.setAttribute("aria-label", say("lesson.title"));
    byId("controls").prepend(this.#node);

    this.#unfold.addEventListener("click", () => this.open());
    this.#skip.addEventListener("click", () => this.#close());
    this.#back.addEventListener("click", () => this.#turnTo(Math.max(0, this.#step - 1)));
    this.#next.addEventListener("click", () => this.#turnTo(this.#step + 1));
    this.#node.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
    addEventListener("resize", () => {
      // The phone may have been turned upright, or its keyboard put away.
      if (this.#showing === "folded") this.#showing = "offered";
      this.#draw();
    });
    // Not in the drawing, which stops in a hidden tab.
    session.on("change", () => this.#giveWay());
    session.on("drawn", () => this.#draw());
    // A larger font takes room without resizing the window.
    new ResizeObserver(oncePerFrame(() => this.#draw())).observe(this.#node);
  }

  /** Show it unasked. That is done until it is skipped or read, or the player has cards. @returns {void} */
  offer() {
    this.#session.preferences.set("wasOfferedLesson", true);
    if (this.#showing === "closed" && !demandOf(this.#session).round) this.#showing = "offered";
    this.#session.changed();
  }

  /** @returns {void} */
  open() {
    this.#demand = demandOf(this.#session);
    this.#turnTo(0);
    this.#title.focus();
  }

  /** @param {number} step */
  #turnTo(step) {
    if (step >= lessonSteps(this.#session).length) return this.#close();
    [this.#showing, this.#step] = ["open", step];
    this.#draw();
  }

  #close() {
    if (this.#node.contains(document.activeElement)) byId("open-menu").focus({ preventScroll: true });
    this.#showing = "closed";
    this.#session.preferences.set("knowsTheGame", true);
    this.#draw();
  }

  #giveWay() {
    const [before, now] = [this.#demand, (this.#demand = demandOf(this.#session))];
    const isNew = (now.round && now.round !== before.round) || (now.turn && now.turn !== before.turn);
    if (isNew && this.#showing !== "closed") this.#close();
  }

  #draw() {
    const isUp = this.#showing === "offered" || this.#showing === "open";
    this.#putUp(isUp);
    if (isUp) this.#drawStep();
    // A lobby's host needs its room for inviting.
    const isInviting = this.#session.stage.lessonSlot && this.#session.mayHost;
    if (this.#showing === "offered" && (isInviting || isShortOfRoom())) {
      this.#showing = "folded";
      this.#putUp(false);
    }
    this.#drawUnfold();
  }

  /** In the status line or, since a lobby has none, in the lobby. */
  #drawUnfold() {
    const slot = this.#session.stage.lessonSlot;
    if (slot && !slot.contains(this.#unfold)) slot.append(this.#unfold);
    if (!slot && !byId("controls").contains(this.#unfold)) byId("hint").before(this.#unfold);
    setAttribute(this.#unfold, "class", slot ? "" : "quiet pill");
    this.#unfold.hidden = this.#showing !== "folded";
    // A seated player's line also holds their stack.
    setText(this.#unfold.children[0], this.#session.seat && !slot ? "?" : say("lesson.title"));
  }

  /** @param {boolean} isUp */
  #putUp(isUp) {
    this.#node.hidden = !isUp;
    document.body.classList.toggle("with-lesson", isUp);
  }

  #drawStep() {
    const steps = lessonSteps(this.#session);
    const { title, words, picture } = steps[this.#step];
    if (this.#drawn === words) return;
    this.#drawn = words;
    const isLast = this.#step === steps.length - 1;
    this.#picture.replaceChildren(...picture());
    setText(this.#title, title);
    setText(this.#words, words);
    drawList(this.#dots, steps, makeDot, (dot, _, place) => dot.classList.toggle("here", place === this.#step));
    setAttribute(this.#dots, "aria-label", say("lesson.progress", { number: this.#step + 1, steps: steps.length }));
    setText(this.#next.children[0], say(isLast ? "lesson.done" : "next"));
    setAttribute(this.#next, "aria-label", say(isLast ? "lesson.done" : "lesson.next_label"));
    // Not `disabled`, which would drop the keyboard's focus.
    setAttribute(this.#back, "aria-disabled", String(this.#step === 0));
  }
}
