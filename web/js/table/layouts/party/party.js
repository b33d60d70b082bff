// A party's screens: what they keep, and which parts a phone, a laptop and a TV each show.

import { byId, make, oncePerFrame, setText } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";
import { PlacesBoard } from "../../felt/places_board.js";
import { hasBet, pastStakeAt } from "../../derived/stakes.js";
import { followStories } from "../../notices/stories.js";
import { URGENT_SECONDS } from "../../notices/status_line.js";
import { BoxRow } from "./box_row.js";
import { BoxesView } from "./boxes_view.js";
import { showChatter } from "./chatter.js";
import { GroupsView } from "./groups_view.js";
import { backersByBox, bettingGroup, groupsOf, playersOnFelt } from "./hand_groups.js";
import { NAMED_ROOM } from "./named_room.js";
import { NewsView } from "./news_view.js";
import { NightPlaces } from "./night_places.js";
import { OwnChoice } from "./own_choice.js";
import { OwnHandView } from "./own_hand_view.js";
import { isLargeParty, isParty } from "./party_layout.js";
import { PhonePlaces } from "./phone_places.js";
import { announceTheRoom } from "./room_announcements.js";

/** @import {PlayEvent} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {Ranking} from "../../state/ways_to_play.js" */
/** @import {Crowd} from "../crowd/crowd.js" */
/** @import {Member} from "./hand_groups.js" */

// As in the style sheets.
const WIDE = "(min-width: 56.25em) and (min-height: 33em) and (orientation: landscape)";
const MOST_HANDS = { phone: 4, laptop: 5, tv: 5 };
const MOST_HANDS_IN_A_BOX = { phone: 1, laptop: 3, tv: 3 };
const BOARD_ROWS = 12;

/** The room's one clock, as a ring that empties. @param {Session} session */
function makeClock(session) {
  const clock = make("p", { className: "beat-clock", role: "timer", "aria-label": say("party.seconds_left") });
  session.on("countdown", ({ seconds, timer }) => {
    setText(clock, seconds === null ? "" : String(seconds));
    clock.classList.toggle("urgent", seconds !== null && seconds <= URGENT_SECONDS);
    clock.style.setProperty("--left", String((seconds ?? 0) / timer));
  });
  return clock;
}

export class Party {
  /** What has been said aloud, and when chips last sounded. */
  told = { last: { beat: "", choice: "", deal: "", result: "", place: "" }, chipsAt: 0 };
  /** What a large party has in place of names, once it has been loaded. @type {Crowd | null} */
  crowd = null;
  /** The seats that have hit, whose card is not on the screen yet. @type {Set<number>} */
  #drawing = new Set();
  #wide = matchMedia(WIDE);
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    new NightPlaces(session);
    followStories(session);
    this.choice = new OwnChoice(session);
    this.ownHand = new OwnHandView(session);
    this.news = new NewsView(session);
    this.groups = new GroupsView(session);
    this.boxes = new BoxesView(session);
    this.boxRow = new BoxRow(session);
    this.places = new PhonePlaces(session);
    this.pitch = make("p", "pitch");
    this.board = new PlacesBoard(session, BOARD_ROWS);
    const parts = [this.news.node, this.groups.node, this.boxes.node, makeClock(session), this.board.node, this.pitch];
    this.room = make("section", { className: "party-room", "aria-label": say("party.room") }, ...parts);
    session.on("drawLayout", () => this.#draw());
    session.on("event", ({ event }) => this.#follow(event));
    const resizing = new ResizeObserver(oncePerFrame(() => session.changed()));
    for (const { node } of [this.groups, this.boxes, this.places]) resizing.observe(node);
    addEventListener("resize", () => session.changed());
  }

  /** @returns {keyof typeof MOST_HANDS} */
  get screen() {
    return !this.#wide.matches ? "phone" : this.#session.isTv ? "tv" : "laptop";
  }

  /** How the room is read: by its seats, or by its counts. Null while the code for those is on its way. */
  get reading() {
    return isLargeParty(this.#session) ? (this.crowd?.room ?? null) : NAMED_ROOM;
  }

  /** Draw the party, or clear it away from a table that is no longer one, or shows a lobby or a podium.  */
  #draw() {
    const { state, seat, ranking, stage, ending } = this.#session;
    const isShown = isParty(this.#session) && !stage.isUp;
    const { screen, room, ownHand, reading } = this;
    const crowd = isLargeParty(this.#session) ? this.crowd : null;
    const isBetween = screen === "phone" && state.phase === "betting";
    // Someone who is away, or came after the deal, sees the room as a watcher does.
    const ownSeat = hasBet(seat) || seat?.hands.length || (state.phase === "betting" && !seat?.away) ? seat : null;
    const stages = {
      party: true,
      [`party-${screen}`]: true,
      "party-boxes": state.rules.boxes > 1,
      "party-crowd": Boolean(crowd),
      "party-seated": Boolean(ownSeat),
      "party-watching": !seat || seat.away,
      "party-own-past": Boolean(ownSeat && pastStakeAt(state, this.#session.seatNumber)),
      "party-between": isBetween,
      "party-empty": !state.seats.some(Boolean),
      "party-unplaced": !ranking?.rows.length && !stage.isSecret,
    };
    for (const name of ["party-phone", "party-laptop", "party-tv", ...Object.keys(stages)])
      document.body.classList.toggle(name, isShown && Boolean(stages[name]));
    this.choice.draw();
    if (reading) this.boxRow.draw(isShown ? seat : null, reading);
    if (!isShown || !ownSeat) ownHand.node.remove();
    if (!isShown) return room.remove();

    // On a laptop the room stands beside both the felt and the buttons.
    const home = byId(screen === "laptop" ? "room" : "felt");
    if (room.parentNode !== home) home.append(room);
    if (ownSeat && !ownHand.node.isConnected) byId("seats").after(ownHand.node);
    if (ownSeat) ownHand.draw(ownSeat, this.choice.move);

    // The room stays as it was for that moment, rather than take the seats that are shown for everyone.
    if (!reading) return;
    const hasCards = reading.hasCards(state);
    const isBetting = state.phase === "betting" && !(hasCards && ending.isLookingBack && screen !== "phone");
    room.classList.toggle("looking-back", state.phase === "betting" && !isBetting);
    // A phone has room for one of these: the player's cards, the standings, or the names.
    const places = isBetween && !stages["party-empty"] && ranking?.isEarned && ranking.rows.length ? ranking : null;
    const showsGroups = screen !== "phone" || (isBetween ? !places : !ownSeat);
    room.classList.toggle("without-names", !showsGroups);
    this.news.draw(reading, hasCards && !isBetting, screen === "phone", showsGroups);
    this.#session.fire("drawNews", { parent: this.news.node, screen });
    if (screen !== "phone" && ranking) this.board.draw(ranking);
    this.#drawPlaces(places);
    const { boxes } = state.rules;
    setText(this.pitch, boxes > 1 ? say("box.pitch", { boxes }) : say("party.pitch"));
    if (crowd) return crowd.draw(isBetting, showsGroups);
    this.crowd?.clear();
    if (showsGroups) this.#drawNames(isBetting ? null : playersOnFelt(state));
  }

  /** @param {Ranking | null} ranking */
  #drawPlaces(ranking) {
    if (!ranking) return this.places.node.remove();
    if (!this.places.node.isConnected) this.room.append(this.places.node);
    this.places.draw(ranking);
  }

  /** Under the hands that they hold, box by box if there are several. @param {Member[] | null} players null while bets are made */
  #drawNames(players) {
    const [{ state }, { screen }] = [this.#session, this];
    const boxes = players ? backersByBox(state, players) : [];
    this.groups.node.hidden = boxes.length > 0;
    this.boxes.draw(boxes.map((backers) => groupsOf(state, backers, this.#drawing, MOST_HANDS_IN_A_BOX[screen])));
    if (!players) this.groups.draw(bettingGroup(state));
    else this.groups.draw(boxes.length ? [] : groupsOf(state, players, this.#drawing, MOST_HANDS[screen]));
  }

  /** @param {PlayEvent} event */
  #follow(event) {
    if (event.type === "move" && event.move === "hit") this.#drawing.add(event.seat);
    if (event.type === "card" || event.type === "settle") this.#drawing.delete(event.seat);
  }
}

/** @param {Session} session */
export function setUpParty(session) {
  const party = new Party(session);
  showChatter(session, party);
  announceTheRoom(session, party);
  return party;
}
