// The owner's answer to someone who says that they are a regular: one claim at a time, above the controls.

import { byId, make, setText } from "../../shared/dom/dom.js";
import { request } from "../../shared/server/api.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { say, sayWithNodes } from "../../shared/wording/words.js";
import { announce } from "../notices/announcements.js";

/** @import {WaitingClaim} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

// Longer than other guards against a stray tap, since this one would give a player away.
const UNTAPPABLE_MS = 1000;

/** @param {WaitingClaim} claim */
const keyOf = ({ number, expires }) => `${number} ${expires}`;

/** Until the round is settled, since a turn may come at any moment. @param {Session} session */
const holdsCards = ({ state, latest, seatNumber }) =>
  [state, latest].some(({ seats, phase }) => seats[seatNumber]?.hands.length && phase !== "result");

export class WaitingClaims {
  #words = make("p");
  #allow = make("button", { className: "strong", onclick: () => this.#answer(true) }, say("claim.allow"));
  #refuse = make("button", { className: "quiet", onclick: () => this.#answer(false) }, "✕");
  #node = make("aside", { id: "waiting-claim", className: "club-line", hidden: true });
  /** @type {WaitingClaim | undefined} */
  #shown;
  #announced = "";
  /** @type {Set<string>} */
  #answered = new Set();
  #timers = { guard: 0, lapse: 0 };
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#refuse.setAttribute("aria-label", say("claim.refuse"));
    this.#node.setAttribute("aria-label", say("claim.label"));
    this.#node.append(this.#words, this.#allow, this.#refuse);
    byId("controls").prepend(this.#node);
    session.on("draw", () => this.#draw());
    // A closing sheet lays the buttons bare.
    addEventListener("close", () => this.#guard(), true);
  }

  #draw() {
    const session = this.#session;
    const now = session.connection.now();
    const claims = (session.isOwner && !holdsCards(session) && session.club.claims.latest?.claims) || [];
    const claim = claims.find((each) => each.expires > now && !this.#answered.has(keyOf(each)));
    const before = this.#shown;
    this.#shown = claim;
    this.#node.hidden = !claim;
    document.body.classList.toggle("with-claim", Boolean(claim));
    if (!claim) return setText(this.#words, "");
    if (before && keyOf(before) === keyOf(claim)) return;
    const [name, number] = [`\u2068${claim.name}\u2069`, String(claim.number)];
    const parts = { name: make("bdi", "name", claim.name), number: make("b", "", number) };
    this.#words.replaceChildren(...sayWithNodes("claim.asks", parts));
    if (this.#announced !== (this.#announced = keyOf(claim))) announce(say("claim.asks", { name, number }));
    this.#guard();
    clearTimeout(this.#timers.lapse);
    this.#timers.lapse = setTimeout(() => session.changed(), claim.expires - now + 1000);
  }

  #guard() {
    const setOff = (/** @type {boolean} */ isOff) => (this.#allow.disabled = this.#refuse.disabled = isOff);
    setOff(true);
    clearTimeout(this.#timers.guard);
    this.#timers.guard = setTimeout(() => setOff(false), UNTAPPABLE_MS);
  }

  /** @param {boolean} allow */
  async #answer(allow) {
    const [session, claim] = [this.#session, this.#shown];
    if (!claim || !session.taps.admit()) return;
    this.#answered.add(keyOf(claim));
    session.changed();
    try {
      await request("POST api/tables/{code}/claims/{number}", { code: session.code, number: claim.number, allow });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "no_such_claim")) this.#answered.delete(keyOf(claim));
      session.toast.showError(error);
      session.changed();
    }
  }
}
