// The lobby: what is coming, how to join, who is in, and in which team.

import { make, oncePerFrame, setAttribute, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { isLoopback, tableLink } from "../../../shared/server/api.js";
import { keepQrIn } from "../../../shared/server/qr_code.js";
import { say } from "../../../shared/wording/words.js";
import { makeAudienceButton } from "../../audience/audience.js";
import { headcount } from "../../derived/headcount.js";
import { TeamPicker } from "./team_picker.js";
import { TeamsForm } from "./teams_form.js";
import { TermsForm, reopening } from "./terms_form.js";
import { TryAHand } from "./try_a_hand.js";

/** @import {ContestView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

// Halvings of the range of sizes, in search of the largest at which the names fit.
const FITTING_STEPS = 5;

const makePause = () => make("span", "spoken", ", ");

export class Lobby {
  seasonSlot = make("div", "season-slot");
  #terms = make("p", "lobby-terms", make("b"), makePause(), make("b"), makePause(), make("b", "", say("lobby.aim")));
  #pitch = make("p", "lobby-pitch");
  #qr = make("div", "qr");
  #code = make("b");
  #tvLink = make("a", "button", say("lobby.show_on_tv"));
  #invite = make("div", "lobby-invite", this.#qr, make("p", "", say("scan_to_join"), this.#code));
  #count = make("h3");
  #list = make("ul", "lobby-names");
  #more = make("li", "more");
  /** Kept, so that only a new name, or one in a new team, makes an entrance. @type {Map<string, HTMLElement>} */
  #entrants = new Map();
  #showQr = keepQrIn(this.#qr);
  #invitedTo = "";
  #fittedFor = "";
  #form;
  #picker;
  #teamsForm;
  #hosting;
  #session;

  /** @param {Session} session  */
  constructor(session) {
    this.#session = session;
    this.#form = new TermsForm(
      say("lobby.change_terms"),
      say("lobby.change"),
      [],
      async (terms) => session.state.contest && session.send(reopening(session.state.contest, terms)),
    );
    this.#picker = new TeamPicker(session);
    this.#teamsForm = new TeamsForm(session);
    this.#hosting = make(
      "div",
      "lobby-hosting",
      this.#teamsForm.node,
      this.#form.node,
      makeAudienceButton(session, session.toast.showError),
    );
    if (isLoopback(session.site)) this.#invite.append(make("p", "small-print", say("only_this_computer_short")));
    if (!session.isTv) this.#invite.append(this.#tvLink);
    const heading = make("div", "lobby-heading", make("h2", "", say("page.period.contest")), this.#terms, this.#pitch);
    const people = make("div", "lobby-people", this.#picker.node, this.#count, this.#list, this.seasonSlot);
    this.node = make("div", "lobby", heading, people, this.#hosting, this.#invite);
    if (!session.isTv) people.after(new TryAHand(session).button);
    session.on("moved", () => session.changed());
    new ResizeObserver(oncePerFrame(() => session.changed())).observe(this.#list);
  }

  /** @param {ContestView} contest */
  draw(contest) {
    const { layout, isTv, mayHost } = this.#session;
    setText(this.#terms.children[0], say("rounds", { count: contest.rounds }));
    setText(this.#terms.children[2], say("lobby.chips_each", { chips: contest.chips }));
    setText(this.#pitch, layout.lobbyWords());
    this.#hosting.hidden = isTv || !mayHost;
    this.#picker.draw(contest.team_names);
    if (mayHost) this.#teamsForm.draw(contest.team_names);
    this.#form.fill(contest);
    this.#drawInvite();
    this.#drawNames(contest.team_names);
  }

  #drawInvite() {
    const { code, watchOnly, isStreaming, mayHost, site, layout, isTv } = this.#session;
    // A large party has found its way in, and its phones would all ask for the QR code at once.
    const isLeftOut = watchOnly || isStreaming || !(layout.showsEveryone || isTv || mayHost);
    this.#invite.hidden = isLeftOut;
    this.#tvLink.hidden = !mayHost;
    this.node.classList.toggle("hosted", mayHost);
    if (isLeftOut || this.#invitedTo === (this.#invitedTo = code)) return;
    setText(this.#code, code);
    this.#tvLink.href = `${tableLink(code)}?tv`;
    this.#showQr(tableLink(code, site));
  }

  /** @param {string[]} teams their names */
  #drawNames(teams) {
    const { state, names, layout, seat: own } = this.#session;
    const seats = state.seats.flatMap((seat) => seat ?? []);
    seats.sort((one, other) => (one.team ?? teams.length) - (other.team ?? teams.length));
    const before = this.#entrants;
    this.#entrants = new Map();
    for (const seat of seats) {
      const key = `${seat.player} ${seat.team}`;
      const node = before.get(key) ?? make("li", "", makeName(), make("bdi", "spoken"));
      node.classList.toggle("own", seat === own);
      node.classList.toggle("absent", seat.away);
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
    this.node.classList.toggle("crowded", !layout.showsEveryone);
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
