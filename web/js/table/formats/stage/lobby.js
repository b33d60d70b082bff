// The lobby: what is coming, how to join, who is in, and in which team.

import { byId, make, setText } from "../../../shared/dom/dom.js";
import { isLoopback, tableLink } from "../../../shared/server/api.js";
import { keepQrIn } from "../../../shared/server/qr_code.js";
import { Refusal } from "../../../shared/wording/refusals.js";
import { say } from "../../../shared/wording/words.js";
import { makeAudienceButton } from "../../audience/audience.js";
import { headcount, isFull } from "../../derived/headcount.js";
import { LobbyNames } from "./lobby_names.js";
import { makeBotButton } from "./stage_buttons.js";
import { TeamPicker } from "./team_picker.js";
import { TeamsForm } from "./teams_form.js";
import { TermsForm, reopening } from "./terms_form.js";
import { TryAHand } from "./try_a_hand.js";

/** @import {ContestView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

const makePause = () => make("span", "spoken", ", ");

export class Lobby {
  seasonSlot = make("div", "season-slot");
  lessonSlot = make("div", "lesson-slot");
  #title = make("h2", { translate: false, dir: "auto" });
  #terms = make("p", "lobby-terms", make("b"), makePause(), make("b"), makePause(), make("b", "", say("lobby.aim")));
  #pitch = make("p", "lobby-pitch");
  #qr = make("div", "qr");
  #scan = make("span");
  #code = make("b", { translate: false });
  #share = make("button", { onclick: () => byId("open-invite").click() }, say("lobby.invite"));
  #tvLink = make("a", "button", say("lobby.show_on_tv"));
  #tvAddress = make("p", "small-print tv-address");
  #invite = make("div", "lobby-invite", this.#qr, make("p", "", this.#scan, this.#code));
  /** What few hosts need, folded away. */
  #options = make("details", "lobby-options", make("summary", "", say("lobby.options")));
  #showQr = keepQrIn(this.#qr);
  #invitedTo = "";
  #form;
  #names;
  #picker;
  #teamsForm;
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
    this.#names = new LobbyNames(session);
    this.#picker = new TeamPicker(session);
    this.#teamsForm = new TeamsForm(session);
    const morePlayers = [makeBotButton(session), makeAudienceButton(session, session.toast.showError)];
    const rules = make("button", { onclick: () => byId("open-settings").click() }, say("lobby.rules"));
    this.#options.append(make("div", "lobby-hosting", this.#form.node, this.#teamsForm.node, ...morePlayers, rules));
    this.#options.addEventListener("toggle", () => this.#options.scrollIntoView({ block: "nearest" }));
    if (isLoopback(session.site)) this.#invite.append(make("p", "small-print", say("only_this_computer_short")));
    else if (!session.isTv) this.#invite.append(this.#tvAddress);
    if (!session.isTv) this.#invite.append(this.#share, this.#tvLink);
    const heading = make("div", "lobby-heading", this.#title, this.#terms, this.#pitch);
    const people = make("div", "lobby-people", this.#picker.node, ...this.#names.nodes, this.seasonSlot);
    if (session.isTv) people.append(make("p", "lobby-pitch", say("lobby.host_starts")));
    const extras = session.isTv
      ? []
      : [make("div", "lobby-extras", this.lessonSlot, new TryAHand(session).button, this.#options)];
    this.node = make("div", "lobby", heading, this.#invite, ...extras, people);
    session.on("moved", () => session.changed());
    session.on("change", () => this.#seatTheOpener());
  }

  /** @param {ContestView} contest */
  draw(contest) {
    const { state, layout, mayHost } = this.#session;
    setText(this.#title, state.name);
    setText(this.#terms.children[0], say("rounds", { count: contest.rounds }));
    setText(this.#terms.children[2], say("lobby.chips_each", { chips: contest.chips }));
    setText(this.#pitch, layout.lobbyWords());
    this.#options.hidden = !mayHost;
    this.node.classList.toggle("crowded", !layout.showsEveryone);
    this.#picker.draw(contest.team_names);
    if (mayHost) this.#teamsForm.draw(contest.team_names);
    this.#form.fill(contest);
    this.#drawInvite();
    this.#names.draw(contest.team_names);
  }

  /** Whoever tapped Game night on the home page means to play. */
  #seatTheOpener() {
    const session = this.#session;
    if (session.homeChoice !== "game-night" || session.state.contest?.status !== "lobby") return;
    session.homeChoice = null;
    if (session.seat || isFull(session.state)) return;
    session.send({ type: "sit" }).catch((error) => {
      // A large party's first state does not show the player's own seat.
      if (!(error instanceof Refusal && error.code === "already_seated")) session.toast.showError(error);
    });
  }

  #drawInvite() {
    const { state, hidesInvite, mayHost, site, layout, isTv } = this.#session;
    const code = hidesInvite ? this.#session.watchCode : this.#session.code;
    // A large party or a stream has found its way in, and its phones would all ask for the QR code at once.
    const isWanted = isTv || mayHost || (layout.showsEveryone && !hidesInvite);
    // The audience puts the watch link's code on a TV itself.
    const isLeftOut = !isWanted || (isTv && hidesInvite && Boolean(state.audience));
    this.#invite.hidden = isLeftOut;
    this.#share.hidden = this.#tvLink.hidden = !mayHost;
    this.#share.classList.toggle("primary", headcount(state).seated < 2);
    setText(this.#scan, say(hidesInvite ? "lobby.scan_to_watch" : isFull(state) ? "scan_to_watch" : "scan_to_join"));
    this.node.classList.toggle("hosted", mayHost);
    setText(this.#code, hidesInvite ? "" : code);
    if (isLeftOut || this.#invitedTo === (this.#invitedTo = code)) return;
    this.#tvLink.href = `${tableLink(code)}?tv`;
    const address = `${tableLink(code, site).replace("http://", "")}?tv`;
    setText(this.#tvAddress, say("lobby.tv_address", { address: `\u2068${address}\u2069` }));
    this.#showQr(tableLink(code, site));
  }
}
