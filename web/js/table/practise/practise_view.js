// Practise on the screen: a felt, the verdict and the buttons. Its own page and a lobby both show this.

import { cardName, outcomeReason, outcomeWords, totalWords } from "../../shared/cards/card_wording.js";
import { drawList, make, messageOf, setText } from "../../shared/dom/dom.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { say } from "../../shared/wording/words.js";
import { keyOf } from "../controls/keyboard_shortcuts.js";
import { drawDealerHand, drawHand, makeHand } from "../felt/hand.js";
import { TapGuard } from "../state/player_input.js";
import { MissedHands } from "./missed_hands.js";
import { PractiseRun } from "./practise_run.js";

/** @import {PractiseHand, Rules} from "../../shared/protocol.js" */

/** In their places at a table, with their keys and looks. */
const MOVES = /** @type {const} */ ([
  ["double", "D", ""],
  ["split", "P", ""],
  ["surrender", "U", ""],
  ["hit", "H", "primary"],
  ["stand", "S", "strong"],
]);

/** The felt, for a screen reader. @param {PractiseHand} hand */
function inWords({ dealer, hands, turn }) {
  /** @param {string} who @param {(string | null)[]} cards @param {string | number} total */
  const holding = (who, cards, total) =>
    say("spoken.card_and_total", { who, card: cards.map(cardName).join(", "), total });
  const own = hands.slice(0, turn ? turn.hand + 1 : undefined).map((hand) => {
    const facts = [totalWords(hand), outcomeWords(hand), outcomeReason(hand)].filter(Boolean);
    return holding(say("you"), hand.cards, facts.join(", "));
  });
  if (!turn) return [holding(say("dealer"), dealer.cards, dealer.total ?? ""), ...own].join(" ");
  const moves = turn.moves.map((move) => say(`spoken.move_${move}`)).join(", ");
  const total = totalWords(hands[turn.hand]);
  return [...own, say("spoken.your_turn", { total, card: cardName(dealer.cards[0]), moves })].join(" ");
}

export class PractiseView {
  #taps = new TapGuard(() => this.node.classList.toggle("just-tapped", this.#taps.isEchoing));
  #dealer = make("div", { className: "practise-hands", role: "group", "aria-label": say("dealer") });
  #own = make("div", { className: "practise-hands own", role: "group", "aria-label": say("you") });
  #back = make("b", "", say("practise.back"));
  #tally = make("p", "practise-tally", make("span"), make("span"));
  #verdict = make("div", { className: "practise-verdict", role: "status" }, make("b"), make("p"), make("small"));
  #spoken = make("p", { className: "spoken", role: "status" });
  #moves = MOVES.map(([move, key, look]) => {
    const caption = say(`caption.${move}`);
    const notes = { "aria-keyshortcuts": key, "aria-label": say(`move.${move}`), "aria-description": caption };
    const button = make("button", { className: look, "data-caption": caption, ...notes }, say(`move.${move}`));
    button.addEventListener("click", () => this.#taps.admit() && this.run.choose(move));
    return { move, key, button };
  });
  #next = make("button", { className: "primary practise-next", "aria-keyshortcuts": "N" }, say("practise.next"));
  #problem = make("p", { className: "problem", role: "alert" });
  #password = make("input", { type: "password", autocomplete: "current-password" });
  #passwordField = make("label", "", say("practise.password"), this.#password);
  #retry = make("button", "primary", say("practise.retry"));
  #failure = make("form", "row", this.#problem, this.#passwordField, this.#retry);
  #buttons = make("div", "practise-buttons", ...this.#moves.map(({ button }) => button), this.#next, this.#failure);
  /** The seed of the deal on the felt. @type {number | undefined} */
  #drawnDeal;
  #preferences;
  #onRules;

  /**
   * @param {{shortcuts: boolean}} preferences
   * @param {object} options
   * @param {string} [options.notesKey] under which missed hands outlast the page
   * @param {() => string} [options.tableCode] of the table whose rules apply
   * @param {(rules: Rules) => void} [options.onRules] called once, with the first hand
   */
  constructor(preferences, { notesKey, tableCode, onRules }) {
    this.#onRules = onRules;
    this.#preferences = preferences;
    this.run = new PractiseRun(
      new MissedHands(notesKey ?? null),
      () => tableCode?.(),
      () => this.#draw(),
    );
    const between = make("p", "practise-back", this.#back);
    const felt = make("div", "practise-felt", this.#tally, this.#dealer, between, this.#own);
    const controls = make("div", "practise-controls", this.#verdict, this.#buttons);
    this.node = make("div", "practise", felt, controls, this.#spoken);
    this.#buttons.tabIndex = -1;
    this.#next.addEventListener("click", () => this.#taps.admit() && this.run.deal());
    this.#failure.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run.password = this.#password.value;
      if (this.#taps.admit()) this.run.failure?.retry();
    });
    addEventListener("keydown", (event) => this.#press(event));
    this.run.deal();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isCovered = document.querySelector("dialog[open]")?.contains(this.node) === false;
    if (!this.#preferences.shortcuts || isCovered || event.ctrlKey || event.metaKey || event.altKey || event.repeat)
      return;
    const named = [...this.#moves, { key: "N", button: this.#next }].find(({ key }) => key === keyOf(event));
    if (!named?.button.offsetParent) return;
    event.preventDefault();
    named.button.click();
  }

  #draw() {
    const { hand, tally, missed, isWaiting } = this.run;
    this.node.classList.toggle("waiting", isWaiting);
    this.node.classList.toggle("with-shortcuts", this.#preferences.shortcuts);
    setText(this.#tally.children[0], tally.made ? say("practise.tally", tally) : "");
    setText(this.#tally.children[1], missed.count ? say("practise.to_return", { hands: missed.count }) : "");
    this.#back.hidden = !(hand?.isReturning && hand.turn && !this.run.verdict);
    if (hand && !isWaiting) this.#drawCards(hand, hand.play.seed);
    this.#drawVerdict();
    this.#drawButtons();
  }

  /** @param {PractiseHand & {isReturning: boolean}} hand @param {number} deal */
  #drawCards(hand, deal) {
    if (this.#drawnDeal === undefined) this.#onRules?.(hand.rules);
    // Only a new node makes an entrance.
    if (this.#drawnDeal !== (this.#drawnDeal = deal))
      for (const row of [this.#dealer, this.#own]) row.replaceChildren();
    drawList(this.#dealer, [hand.dealer], makeHand, drawDealerHand);
    this.#own.dataset.hands = String(hand.hands.length);
    drawList(this.#own, hand.hands, makeHand, (node, each, place) => drawHand(node, each, place === hand.turn?.hand));
    const opening = hand.isReturning && !this.run.verdict ? `${say("practise.back")}. ` : "";
    setText(this.#spoken, opening + inWords(hand));
  }

  #drawVerdict() {
    const { verdict, hand, failure } = this.run;
    const [title, why, fate] = this.#verdict.children;
    this.#verdict.hidden = Boolean(failure && !verdict);
    this.#verdict.dataset.result = verdict ? (verdict.isRight ? "gain" : "loss") : "";
    setText(title, verdict?.title ?? (hand ? say("practise.ask") : say("hint.waiting")));
    setText(why, verdict?.why ?? (this.run.tally.made ? "" : say("lesson.aim.words")));
    setText(fate, verdict?.fate ? say(`practise.${verdict.fate}`) : "");
  }

  #drawButtons() {
    const { hand, failure } = this.run;
    const focused = document.activeElement;
    const isOver = hand !== null && !hand.turn;
    for (const { move, button } of this.#moves) {
      button.hidden = isOver || failure !== null;
      button.disabled = !hand?.turn?.moves.includes(move);
    }
    this.#next.hidden = !isOver || failure !== null;
    this.#failure.hidden = !failure;
    const needsPassword = failure?.error instanceof Refusal && failure.error.code === "password_required";
    this.#passwordField.hidden = !needsPassword;
    setText(this.#problem, failure ? messageOf(failure.error) : "");
    if (needsPassword) return this.#password.focus();
    if (!(focused instanceof HTMLElement && this.#buttons.contains(focused))) return;
    // The focus never moves on to a move, which a second Enter would then make.
    const isUsable = focused !== this.#buttons && focused.offsetParent && !focused.matches(":disabled");
    if (!isUsable) (failure ? this.#retry : isOver ? this.#next : this.#buttons).focus({ preventScroll: true });
  }
}
