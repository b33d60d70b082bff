// The next night: when it is, who is coming, its calendar file, and the owner's setting of it.

import { namesAmong } from "../../results/result_words.js";
import { addSheet, closeSheets, showSheet, wireSheet } from "../../shared/dom/dialogs.js";
import { byId, inputById, make, messageOf, onSubmit, setText, showProblem, within } from "../../shared/dom/dom.js";
import { SITE, request } from "../../shared/server/api.js";
import { nightInWords } from "../../shared/wording/time.js";
import { say } from "../../shared/wording/words.js";
import { download } from "../sheets/download_link.js";
import { makePerson } from "./regular_list.js";

/** @import {Invitation} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */
/** @import {ClaimSheet} from "./claim_sheet.js" */

const PROBLEM = '<p class="problem" role="alert"></p>';
const MARKUP = `
  <dialog id="next-night" data-say-heading="night.title">
    <div id="night-set">
      <p id="night-when"></p>
      <p id="night-note" class="small-print"></p>
      <form id="night-answer" novalidate>
        <div class="row">
          <label data-say="your_name"> <input id="night-name" translate="no" autocomplete="nickname" dir="auto"></label>
          <button id="night-in"></button>
        </div>${PROBLEM}
      </form>
      <div id="night-regular" class="row"><button data-say="claim.been_here"></button></div>
      <h3 id="night-count" aria-live="polite"></h3>
      <ul id="night-coming"></ul>
      <form id="night-calendar">
        <div class="row"><button data-say="night.calendar"></button><button id="night-invite" type="button" data-say="page.bar.invite"></button></div>${PROBLEM}
      </form>
    </div>
    <form id="night-form" novalidate>
      <label data-say="night.date"> <input id="night-time" type="datetime-local"></label>
      <label class="check"><input id="night-weekly" type="checkbox"> <span data-say="night.every_week"></span></label>
      <div class="row"><button id="set-night"></button><button id="call-off" type="button" class="ending" data-say="night.call_off"></button></div>${PROBLEM}
    </form>
  </dialog>`;
const MINUTE_MS = 60_000;

/** A moment as a `datetime-local` field has it, by this device's clock. @param {Date} date */
const asTyped = (date) => new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

function inAWeek() {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() + 7, 19, 30);
}

const ownTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export class NextNightSheet {
  #drawn = { coming: "", form: "" };
  #sheet;
  #session;

  /** @param {Session} session @param {ClaimSheet} claiming */
  constructor(session, claiming) {
    addSheet(MARKUP);
    this.#session = session;
    this.#sheet = wireSheet("next-night");
    const report = (/** @type {string} */ words) =>
      this.#sheet.open ? showProblem(byId("night-answer"), words) : session.toast.showError(words);
    const answer = async () => session.taps.admit() && this.answer(!this.#invitation?.you_are_in);
    onSubmit(byId("night-answer"), answer, report);
    // The page has one name, wherever it is typed.
    byId("night-name").addEventListener("input", () => (inputById("name").value = inputById("night-name").value));
    within(byId("night-regular"), "button").addEventListener("click", () => claiming.open());
    byId("night-invite").addEventListener("click", () => byId("open-invite").click());
    onSubmit(byId("night-calendar"), async () => {
      const failure = await download(new URL(`api/tables/${session.code}/next-night.ics`, SITE).href);
      if (failure) throw new Error(failure);
    });
    onSubmit(byId("night-form"), () => this.#set(inputById("night-time").value.slice(0, 16)));
    byId("call-off").addEventListener("click", () => {
      if (!confirm(say("night.ask_call_off"))) return;
      this.#set(null).catch((error) => showProblem(byId("night-form"), messageOf(error)));
    });
    session.on("draw", () => this.#sheet.open && this.#draw());
  }

  get #invitation() {
    return this.#session.club.next_night.latest;
  }

  open() {
    closeSheets();
    for (const problem of this.#sheet.querySelectorAll(".problem")) setText(problem, "");
    inputById("night-name").value = inputById("name").value;
    this.#drawn.form = "";
    this.#draw();
    showSheet(this.#sheet);
    if (this.#session.needsName) byId("night-name").focus();
    this.#session.fire("club", "next_night");
  }

  /** Say in or out, as a new player if need be. @param {boolean} coming */
  async answer(coming) {
    const [session, starts] = [this.#session, this.#invitation?.next_night?.starts];
    await session.introduce(inputById("name").value);
    this.#take(await request("POST api/tables/{code}/coming", { code: session.code, coming, starts }));
  }

  /** @param {string | null} local_time */
  async #set(local_time) {
    const [{ code }, weekly] = [this.#session, inputById("night-weekly").checked];
    const rest = local_time === null ? {} : { weekly, time_zone: ownTimeZone() };
    this.#take(await request("POST api/tables/{code}/next-night", { code, local_time, ...rest }));
    // Other buttons come under the finger.
    if (this.#sheet.open) showSheet(this.#sheet);
  }

  /** @param {Invitation} invitation */
  #take(invitation) {
    this.#session.club.next_night.latest = invitation;
    this.#session.changed();
  }

  #draw() {
    const { isOwner, needsName, me, club } = this.#session;
    const { next_night: night = null, coming = [], count = 0, you_are_in = false } = this.#invitation ?? {};
    if (!night && !isOwner) this.#sheet.close();
    byId("night-form").hidden = !isOwner;
    byId("night-set").hidden = byId("call-off").hidden = !night;
    byId("set-night").className = night ? "" : "primary";
    setText(byId("set-night"), say(night ? "night.change" : "night.set"));
    if (this.#drawn.form !== (this.#drawn.form = JSON.stringify(night))) {
      inputById("night-time").value = asTyped(night ? new Date(night.starts) : inAWeek());
      inputById("night-weekly").checked = Boolean(night?.weekly);
    }
    if (!night) return;
    setText(byId("night-when"), nightInWords(night.starts, "long"));
    setText(byId("night-note"), say(night.weekly ? "night.weekly_note" : "night.once_note"));
    within(byId("night-answer"), "label").hidden = !needsName;
    byId("night-regular").hidden = Boolean(me) || !club.isPastFirstNight;
    byId("night-in").className = you_are_in ? "" : "primary";
    setText(byId("night-in"), say(you_are_in ? "night.out" : "night.in"));
    setText(byId("night-count"), count ? say("night.coming", { count }) : say("night.nobody"));
    if (this.#drawn.coming === (this.#drawn.coming = JSON.stringify([coming, count]))) return;
    const names = namesAmong(coming);
    const more = count > coming.length ? [say("and_more", { count: count - coming.length })] : [];
    const guests = [...coming.map((guest) => makePerson(guest, names)), ...more];
    byId("night-coming").replaceChildren(...guests.map((guest) => make("li", "", guest)));
  }
}
