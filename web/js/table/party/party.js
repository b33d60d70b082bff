// A party's screens: what they keep, and which parts a phone, a laptop and a TV each show.

import { byId, make, oncePerFrame } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";
import { paceBeats } from "./beat_pacing.js";
import { bettingGroup, groupsOf, playersOnFelt } from "./hand_groups.js";
import { NightPlaces } from "./night_places.js";
import { OwnChoice } from "./own_choice.js";
import { announceTheRoom } from "./room_announcements.js";
import { BeatClock } from "./views/beat_clock.js";
import { showChatter } from "./views/chatter.js";
import { GroupsView } from "./views/groups_view.js";
import { NewsView } from "./views/news_view.js";
import { OwnHandView } from "./views/own_hand_view.js";
import { PlacesBoard } from "./views/places_board.js";

/** @import {PlayEvent} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

// As in the style sheets.
const WIDE = "(min-width: 56.25em) and (min-height: 33em) and (orientation: landscape)";
const MOST_HANDS = { phone: 4, laptop: 5, tv: 7 };
const BOARD_ROWS = 12;

export class Party {
  /** What has been said aloud, and when chips last sounded. */
  told = { last: { beat: "", choice: "", deal: "", result: "", place: "" }, chipsAt: 0 };
  /** The seats that have hit, whose card is not on the screen yet. @type {Set<number>} */
  #drawing = new Set();
  #wide = matchMedia(WIDE);
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.places = new NightPlaces(session);
    this.choice = new OwnChoice(session);
    this.clock = new BeatClock();
    this.ownHand = new OwnHandView(session);
    this.news = new NewsView(session);
    this.groups = new GroupsView(session);
    this.board = new PlacesBoard(session, BOARD_ROWS);
    this.room = make(
      "section",
      "party-room",
      this.news.node,
      this.groups.node,
      this.clock.node,
      this.board.node,
      make("p", "pitch", say("party.pitch")),
    );
    this.room.setAttribute("aria-label", say("party.room"));
    session.on("event", ({ event }) => this.#follow(event));
    new ResizeObserver(oncePerFrame(() => session.changed())).observe(this.groups.node);
    addEventListener("resize", () => session.changed());
  }

  /** @returns {keyof typeof MOST_HANDS} */
  get screen() {
    return !this.#wide.matches ? "phone" : this.#session.isTv ? "tv" : "laptop";
  }

  /** Whether the names are on show. A player's phone keeps its room for their cards. @returns {boolean} */
  get showsGroups() {
    return this.screen !== "phone" || !this.#session.seat;
  }

  /** Draw the party, or clear it away from a table that is no longer one, or shows a lobby or a podium. @returns {void} */
  draw() {
    const { state, seat, places, contest, drama } = this.#session;
    const isParty = this.#session.isParty && !contest?.stage.isUp;
    const { screen, room, ownHand } = this;
    const stages = {
      party: true,
      [`party-${screen}`]: true,
      "party-seated": Boolean(seat),
      "party-empty": !state.seats.some(Boolean),
      "party-unplaced": !places?.rows.length,
    };
    for (const name of ["party-phone", "party-laptop", "party-tv", ...Object.keys(stages)])
      document.body.classList.toggle(name, isParty && Boolean(stages[name]));
    this.choice.draw();
    if (!isParty || !seat) ownHand.node.remove();
    if (!isParty) return room.remove();

    // On a laptop the room stands beside both the felt and the buttons.
    const home = byId(screen === "laptop" ? "room" : "felt");
    if (room.parentNode !== home) home.append(room);
    if (seat && !ownHand.node.isConnected) byId("seats").after(ownHand.node);
    if (seat) ownHand.draw(seat, this.choice.move);

    const players = playersOnFelt(state);
    const isBetting = state.phase === "betting" && !(players.length && drama?.isLookingBack && screen !== "phone");
    room.classList.toggle("looking-back", state.phase === "betting" && !isBetting);
    this.news.draw(isBetting ? [] : players);
    contest?.biggestBets.drawIn(this.news.node, screen);
    if (screen !== "phone" && places) this.board.draw(places);
    if (this.showsGroups)
      this.groups.draw(isBetting ? bettingGroup(state) : groupsOf(state, players, this.#drawing, MOST_HANDS[screen]));
  }

  /** @param {PlayEvent} event */
  #follow(event) {
    if (event.type === "move" && event.move === "hit") this.#drawing.add(event.seat);
    if (event.type === "card" || event.type === "settle") this.#drawing.delete(event.seat);
  }
}

/** @param {Session} session */
export function setUpParty(session) {
  session.party = new Party(session);
  session.playback.pace = (steps) => paceBeats(steps, session.isTv);
  showChatter(session, session.party);
  announceTheRoom(session, session.party);
  session.changed();
}
