// The lobby: what is coming, how to join, and who is in.

import { make, oncePerFrame, setText } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { isLoopback, tableLink } from "../../../shared/server/api.js";
import { keepQrIn } from "../../../shared/server/qr_code.js";
import { say } from "../../../shared/wording/words.js";
import { TermsForm } from "./terms_form.js";

/** @import {ContestView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

// Halvings of the range of sizes, in search of the largest at which the names fit.
const FITTING_STEPS = 5;

const makePause = () => make("span", "spoken", ", ");

export class Lobby {
  #terms = make("p", "lobby-terms", make("b"), makePause(), make("b"), makePause(), make("b", "", say("lobby.aim")));
  #pitch = make("p", "lobby-pitch");
  #qr = make("div", "qr");
  #code = make("b");
  #tvLink = make("a", "button", say("lobby.show_on_tv"));
  #invite = make("div", "lobby-invite", this.#qr, make("p", "", say("scan_to_join"), this.#code));
  #count = make("h3", { "aria-live": "polite" });
  #list = make("ul", "lobby-names");
  /** Kept, so that only a new name makes an entrance. @type {Map<string, HTMLElement>} */
  #entrants = new Map();
  #showQr = keepQrIn(this.#qr);
  #invitedTo = "";
  #fittedFor = "";
  #form;
  #session;

  /** @param {Session} session  */
  constructor(session) {
    this.#session = session;
    this.#form = new TermsForm(say("lobby.change_terms"), say("lobby.change"), "", (terms) =>
      session.send({ type: "open_contest", ...terms }),
    );
    if (isLoopback(session.site)) this.#invite.append(make("p", "small-print", say("only_this_computer_short")));
    if (!session.isTv) this.#invite.append(this.#tvLink);
    const heading = make("div", "lobby-heading", make("h2", "", say("page.period.contest")), this.#terms, this.#pitch);
    const people = make("div", "lobby-people", this.#count, this.#list);
    this.node = make("div", "lobby", heading, people, this.#form.node, this.#invite);
    session.on("moved", () => session.changed());
    new ResizeObserver(oncePerFrame(() => session.changed())).observe(this.node);
  }

  /** @param {ContestView} contest */
  draw(contest) {
    const { layout, isTv, mayHost } = this.#session;
    setText(this.#terms.children[0], say("rounds", { count: contest.rounds }));
    setText(this.#terms.children[2], say("lobby.chips_each", { chips: contest.chips }));
    setText(this.#pitch, layout.lobbyWords());
    this.#form.node.hidden = isTv || !mayHost;
    this.#form.fill(contest);
    this.#drawInvite();
    this.#drawNames();
  }

  #drawInvite() {
    const { code, watchOnly, isStreaming, mayHost, site } = this.#session;
    const isSecret = watchOnly || isStreaming;
    this.#invite.hidden = isSecret;
    this.#tvLink.hidden = !mayHost;
    this.node.classList.toggle("hosted", mayHost);
    if (isSecret || this.#invitedTo === (this.#invitedTo = code)) return;
    setText(this.#code, code);
    this.#tvLink.href = `${tableLink(code)}?tv`;
    this.#showQr(tableLink(code, site));
  }

  #drawNames() {
    const { state, names, seat: own } = this.#session;
    const seats = state.seats.flatMap((seat) => seat ?? []);
    const before = this.#entrants;
    this.#entrants = new Map();
    for (const seat of seats) {
      const node = before.get(seat.player) ?? this.#list.appendChild(make("li", "", makeName()));
      node.classList.toggle("own", seat === own);
      drawName(node, seat, names);
      this.#entrants.set(seat.player, node);
    }
    for (const [player, node] of before) if (!this.#entrants.has(player)) node.remove();
    const queueing = state.queue.length ? `, ${say("status.queueing", { count: state.queue.length })}` : "";
    setText(this.#count, seats.length ? say("lobby.entered", { count: seats.length }) + queueing : say("lobby.nobody"));
    const { clientWidth, clientHeight } = this.node;
    const fitting = JSON.stringify([clientWidth, clientHeight, seats.map((seat) => names.nameOf(seat))]);
    if (this.#fittedFor !== (this.#fittedFor = fitting)) this.#fitNames();
  }

  /** The styles turn `--fit` into a size, where the list has a height of its own. */
  #fitNames() {
    const fits = (/** @type {number} */ fit) => {
      this.#list.style.setProperty("--fit", String(fit));
      const last = /** @type {HTMLElement | null} */ (this.#list.lastElementChild);
      return !last || last.offsetTop + last.offsetHeight <= this.#list.clientHeight;
    };
    // Centred, a list that is too long would lose its top.
    this.#list.classList.remove("centred");
    if (fits(1)) return this.#list.classList.add("centred");
    let fit = 0;
    for (let step = 1; step <= FITTING_STEPS; step++) if (fits(fit + 0.5 ** step)) fit += 0.5 ** step;
    fits(fit);
  }
}
