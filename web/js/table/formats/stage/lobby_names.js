// Who is in the lobby: their count, and their names at the largest size that fits.

import { make, oncePerFrame, setAttribute, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";
import { NewestArrivals } from "./newest_arrivals.js";

/** @import {Arrival} from "./newest_arrivals.js" */
/** @import {Session} from "../../state/session.js" */

// Halvings of the range of sizes, in search of the largest at which the names fit.
const FITTING_STEPS = 5;

export class LobbyNames {
  #count = make("h3");
  #list = make("ul", "lobby-names");
  #more = make("li", "more");
  nodes = [this.#count, this.#list];
  /** Kept, so that only a new name, or one in a new team, makes an entrance. @type {Map<string, HTMLElement>} */
  #entrants = new Map();
  #fittedFor = "";
  #newest;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#newest = new NewestArrivals(session);
    new ResizeObserver(oncePerFrame(() => session.changed())).observe(this.#list);
  }

  /** @param {string[]} teams their names */
  draw(teams) {
    const { state, names, layout, seat: own } = this.#session;
    /** @type {Arrival[]} */
    const shown = state.seats.flatMap((seat) => seat ?? []);
    shown.sort((one, other) => (one.team ?? teams.length) - (other.team ?? teams.length));
    const seats = this.#newest.follow() ?? shown;
    const before = this.#entrants;
    this.#entrants = new Map();
    for (const seat of seats) {
      const key = `${seat.player} ${seat.team}`;
      const node = before.get(key) ?? make("li", "", makeName(), make("bdi", "spoken"));
      node.classList.toggle("own", seat.player === own?.player);
      node.classList.toggle("absent", Boolean(seat.away));
      drawName(node, seat, names);
      const facts = [teams[seat.team ?? -1], seat.away && say("felt.away")].filter(Boolean);
      setText(within(node, ".spoken"), facts.length ? ` (${facts.join(", ")})` : "");
      this.#entrants.set(key, node);
    }
    const { seated, away } = headcount(state);
    setText(this.#more, say("and_more", { count: seated - seats.length }));
    if (seated > seats.length) this.#entrants.set("more", this.#more);
    for (const [key, node] of before) if (!this.#entrants.has(key)) node.remove();
    for (const [place, node] of [...this.#entrants.values()].entries())
      if (this.#list.children[place] !== node) this.#list.insertBefore(node, this.#list.children[place] ?? null);
    const count = seated - away;
    // A screen reader would do nothing but count.
    setAttribute(this.#count, "aria-live", layout.showsEveryone ? "polite" : "off");
    const queueing = state.queue.length ? `, ${say("status.queueing", { count: state.queue.length })}` : "";
    setText(this.#count, count ? say("lobby.entered", { count }) + queueing : say("lobby.nobody"));
    const { clientWidth, clientHeight } = this.#list;
    const fitting = JSON.stringify([
      clientWidth,
      clientHeight,
      [...this.#entrants.keys()],
      seats.map((seat) => names.nameOf(seat)),
    ]);
    if (this.#fittedFor !== (this.#fittedFor = fitting)) this.#fitNames();
  }

  /** The styles turn `--fit` into a size, where the list has a height of its own. */
  #fitNames() {
    const fits = (/** @type {number} */ fit) => {
      this.#list.style.setProperty("--fit", String(fit));
      const last = /** @type {HTMLElement | null} */ (this.#list.lastElementChild);
      const isCut = (/** @type {Element} */ name) => name.scrollWidth > name.clientWidth;
      if ([...this.#list.querySelectorAll(".name")].some(isCut)) return false;
      // Each of the three lengths is rounded, so a pixel is left to spare.
      return !last || last.offsetTop + last.offsetHeight < this.#list.clientHeight - 1;
    };
    // Centred, a list that is too long would lose its top.
    this.#list.classList.remove("centred");
    if (fits(1)) return this.#list.classList.add("centred");
    let fit = 0;
    for (let step = 1; step <= FITTING_STEPS; step++) if (fits(fit + 0.5 ** step)) fit += 0.5 ** step;
    fits(fit);
  }
}
