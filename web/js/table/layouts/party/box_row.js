// The row above the bet that picks one of a party's hands, and in a round says how the others fare.

import { drawCard, makeCard } from "../../../shared/cards/card_face.js";
import { byId, drawList, make, setAttribute, setText, within } from "../../../shared/dom/dom.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { say } from "../../../shared/wording/words.js";
import { boxLetter, boxName } from "../../derived/boxes.js";
import { fareOf } from "./room_wording.js";

/** @import {SeatView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {Room, Tally} from "./named_room.js" */

// Side by side on the keyboard, as the hands are on the screen.
const KEYS = "JKL";
const PANELS = ["betting", "moves", "insuring"];

/** The two cards that a box was dealt, which a split has parted. @param {Tally} tally */
function dealtTo({ holdings }) {
  const [hands = []] = [...holdings].sort((one, other) => one.length - other.length);
  return (hands.length > 1 ? hands.map(({ cards }) => cards[0]) : (hands[0]?.cards ?? [])).slice(0, 2);
}

/** @param {HTMLElement} node @param {Tally} tally @param {boolean} isOwn whose cards are on the felt */
function drawFare(node, tally, isOwn) {
  node.dataset.result = toneOf(isOwn ? 0 : tally.net);
  // A result's words need the room of the cards.
  const isSettled = Object.values(tally.counts).some(Boolean);
  drawList(within(node, ".dealt"), isOwn || isSettled ? [] : dealtTo(tally), () => makeCard(null), drawCard);
  const words = isOwn ? [say("box.yours")] : tally.players ? fareOf(tally) : [say("box.nobody")];
  drawList(within(node, ".fare"), words, () => make("span"), setText);
}

export class BoxRow {
  node = make("section", { id: "box-row", hidden: true });
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId("betting").before(this.node);
  }

  /** It stays through the round, so that the felt keeps one height. @param {SeatView | null} seat @param {Room} room */
  draw(seat, room) {
    const { state, panel, boxPick } = this.#session;
    const boxes = seat && PANELS.includes(panel) ? room.tallies(state) : [];
    this.node.hidden = !boxes.length;
    if (!seat) return;
    const isPicking = panel === "betting";
    // After a reload, a sealed bet and its box have to be asked for.
    const isUnknown = seat.sealed && !seat.bet;
    const picked = isUnknown ? undefined : boxPick.boxFor(state, seat);
    this.node.classList.toggle("picking", isPicking);
    setAttribute(this.node, "aria-label", say(isPicking ? "box.pick" : "box.all"));
    drawList(
      this.node,
      boxes,
      (box) => this.#makeSpot(box),
      (spot, tally, box) => {
        const [button, told] = [within(spot, "button"), within(spot, "p")];
        Object.assign(button, { hidden: !isPicking, disabled: isUnknown });
        setAttribute(button, "aria-pressed", String(box === picked));
        told.hidden = isPicking;
        spot.classList.toggle("own", !isPicking && box === seat.box);
        if (!isPicking) drawFare(told, tally, box === seat.box);
      },
    );
  }

  /** @param {number} box */
  #makeSpot(box) {
    const onclick = () => this.#session.fire("boxPicked", box);
    const button = make("button", { "aria-keyshortcuts": KEYS[box], onclick }, boxName(box));
    const parts = [make("b", "", boxLetter(box)), make("span", "dealt"), make("span", "fare")];
    return make("div", "", button, make("p", "", ...parts));
  }
}
