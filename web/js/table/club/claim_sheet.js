// A regular on a new device says who they are, and waits for the owner or goes on as a new player.

import { namesAmong } from "../../results/result_words.js";
import { showDevices } from "../../shared/account/account_sheet.js";
import { addSheet, closeSheets, showSheet, wireSheet } from "../../shared/dom/dialogs.js";
import { byId, inputById, make, messageOf, setText, within } from "../../shared/dom/dom.js";
import { keptPlayer, pauseBeforeRetry, request, requireCookies } from "../../shared/server/api.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { say } from "../../shared/wording/words.js";
import { RegularList, makeNights, makePerson } from "./regular_list.js";

/** @import {Account, NewClaim, Regular} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @typedef {NewClaim & {regular: Regular}} OwnClaim */

const MARKUP = `
  <dialog id="claim" data-say-heading="claim.been_here">
    <div id="claim-people" class="club-stack"></div>
    <div id="claim-waiting" role="status">
      <p data-say="claim.tell_the_owner"></p>
      <p id="claim-number" translate="no"></p>
      <p class="small-print" data-say="claim.no_need_to_wait"></p>
    </div>
    <p class="refused" role="alert"></p>
    <div class="row"><button id="claim-recovery" data-say="have_recovery_code"></button><button id="claim-as-new"></button></div>
  </dialog>`;
const STILL_WAITING = ["claim_waiting", "unavailable", "rate_limited"];

export class ClaimSheet {
  /** The one that waits for the owner. @type {OwnClaim | null} */
  claim = null;
  #isClaiming = false;
  /** Tells whatever wanted a name, such as sitting down, whether to go on. @type {((goesOn: boolean) => void) | null} */
  #answer = null;
  /** @type {Regular[]} */
  #asked = [];
  #key;
  #list;
  #sheet;
  #session;

  /** @param {Session} session */
  constructor(session) {
    addSheet(MARKUP);
    this.#session = session;
    this.#sheet = wireSheet("claim");
    this.#key = `holecard-claim-${session.watchCode}`;
    this.#list = new RegularList(session, (regular) => this.open([regular]));
    this.#sheet.addEventListener("close", () => this.#sheet.open || this.#finish(false));
    byId("claim-recovery").addEventListener("click", showDevices);
    byId("claim-as-new").addEventListener("click", () => this.#goOnAsNew());
    // A phone may reload the page while its user is in a chat app, telling the owner the number.
    try {
      const kept = sessionStorage.getItem(this.#key);
      if (kept && session.plays) this.#waitFor(JSON.parse(kept));
    } catch {}
  }

  /** Resolves when the visitor is one of these, or goes on as new. Rejects, with no words, if they close the sheet. @param {Regular[]} regulars */
  async ask(regulars) {
    this.#answer?.(false);
    const goesOn = await new Promise((resolve) => {
      this.#answer = resolve;
      this.open(regulars);
    });
    if (!goesOn) throw new Error("");
  }

  /** @param {Regular[]} [regulars] those to ask about, or none for the whole list */
  open(regulars = []) {
    this.#asked = regulars;
    this.#draw();
    if (!this.#sheet.open) closeSheets();
    showSheet(this.#sheet);
  }

  #draw() {
    const [asked, { claim }] = [this.#asked, this];
    const names = namesAmong(asked);
    const makeQuestion = (/** @type {Regular} */ regular) =>
      make(
        "div",
        "claimed",
        makePerson(regular, names),
        makeNights(regular),
        make("button", { className: "primary", onclick: () => this.#claimToBe(regular) }, say("claim.yes")),
      );
    const people = claim ? [make("div", "claimed", makePerson(claim.regular))] : asked.map(makeQuestion);
    byId("claim-people").replaceChildren(...(people.length ? people : [this.#list.node]));
    if (!people.length) this.#list.fill();
    setText(byId("claim-title"), say(claim ? "claim.waiting" : asked.length ? "claim.is_that_you" : "claim.been_here"));
    byId("claim-waiting").hidden = !claim;
    setText(byId("claim-number"), String(claim?.number ?? ""));
    setText(byId("claim-as-new"), say(claim ? "claim.go_on_as_new" : "claim.no"));
    this.#report(null);
  }

  /** @param {unknown} error */
  #report(error) {
    setText(within(this.#sheet, ".refused"), error ? messageOf(error) : "");
    byId("claim-recovery").hidden = !error;
    if (error && !this.#sheet.open) this.#session.toast.showError(error);
  }

  /** @param {Regular} regular */
  async #claimToBe(regular) {
    if (this.#isClaiming) return;
    this.#isClaiming = true;
    try {
      requireCookies();
      const { code } = this.#session;
      this.#waitFor({ ...(await request("POST api/tables/{code}/claims", { code, player: regular.player })), regular });
      // Shown afresh, since the button that gives the wait up may now be under the finger.
      if (this.#sheet.open) this.open([regular]);
    } catch (error) {
      this.#report(error);
    }
    this.#isClaiming = false;
  }

  /** @param {OwnClaim | null} claim */
  #keep(claim) {
    this.claim = claim;
    try {
      if (claim) sessionStorage.setItem(this.#key, JSON.stringify(claim));
      else sessionStorage.removeItem(this.#key);
    } catch {}
    this.#session.changed();
  }

  /** @param {OwnClaim} claim */
  async #waitFor(claim) {
    const isWanted = () => this.claim === claim && !this.#session.me;
    this.#keep(claim);
    for (; isWanted(); await pauseBeforeRetry()) {
      try {
        await request("POST api/sign-in", { claim: claim.claim });
        return this.#welcomeBack(await keptPlayer());
      } catch (error) {
        if (!isWanted() || (error instanceof Refusal && STILL_WAITING.includes(error.code))) continue;
        // The claim is also used up if it worked and only the answer was lost.
        const player = await keptPlayer().catch(() => null);
        if (player) return this.#welcomeBack(player);
        this.#keep(null);
        this.#asked = [claim.regular];
        this.#draw();
        return this.#report(error);
      }
    }
    if (this.claim === claim) this.#keep(null);
  }

  /** @param {Account} player */
  #welcomeBack(player) {
    this.#session.become(player);
    this.#keep(null);
    this.#finish(true);
    this.#session.toast.show(say("claim.welcome_back", { name: `\u2068${player.name}\u2069` }));
  }

  #goOnAsNew() {
    const wasAsked = Boolean(this.#answer);
    if (this.claim) inputById("name").value ||= this.claim.regular.name;
    this.#session.club.isNewHere = true;
    this.#keep(null);
    this.#finish(true);
    if (!wasAsked) byId("name").focus();
  }

  /** @param {boolean} goesOn */
  #finish(goesOn) {
    this.#answer?.(goesOn);
    this.#answer = null;
    this.#sheet.close();
  }
}
