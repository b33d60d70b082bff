// The player's own place, stake and cards, and what they have sealed.

import { SIDE_BETS, ordinal } from "../../../languages/en.js";
import { dollars, signedDollars, toneOf } from "../../../shared/amounts.js";
import { drawList, make, setText, within } from "../../../shared/dom.js";
import { flyNewCards, slideChips } from "../../animation/flying_pieces.js";
import { moveLabel } from "../../controls/move_buttons.js";
import { withRoomMeasured } from "../../felt/card_room.js";
import { topChip } from "../../felt/chips.js";
import { stakeOnFelt } from "../../felt/felt.js";
import { drawHand, makeHand } from "../../felt/hand.js";
import { drawName, makeName } from "../../felt/nameplate.js";
import { hasChosen, isChoosing, openHand } from "../hand_groups.js";

/** @import {Move, SeatView, StakeView, TableView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** What stands in for cards. @param {SeatView} seat @param {TableView} state */
function noteFor(seat, state) {
  if (state.contest && !seat.bet && seat.stack < state.rules.min_bet) return "You are out";
  if (seat.away) return "You are sitting out";
  if (state.phase !== "betting") return "You are in from the next deal";
  if (seat.sealed) return "You can change your bet until the deal";
  if (seat.bet) return "Your bet is in";
  return seat.stack < state.rules.min_bet ? "Out of chips" : "Everyone gets the same cards, and chooses in secret. Tap chips to bet.";
}

/** @param {SeatView | StakeView} stake @returns {{words: string, hasHit: boolean}[]} */
function marksOf({ side, side_wins, insurance }) {
  const sides = Object.entries(side).map(([bet, amount]) => {
    const win = side_wins[bet];
    return { words: `${SIDE_BETS[bet]} ${win ? signedDollars(win.amount) : dollars(amount)}`, hasHit: Boolean(win) };
  });
  return insurance ? [...sides, { words: "Insured", hasHit: false }] : sides;
}

export class OwnHandView {
  node = make(
    "section",
    "seat mine own-hand",
    make("p", "own-place", makeName(), make("b", "place"), make("span", "rise"), make("span", "score")),
    make("div", "stake", make("span", "chip"), make("span", "amount")),
    withRoomMeasured(make("div", "hands"), "hands"),
    make("span", "note"),
    make("div", "own-foot", make("p", "own-word"), make("p", "marks")),
  );
  /** @type {{hands: string[][], net: number | null}} */
  #drawn = { hands: [], net: null };
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.node.setAttribute("aria-label", "Your hand");
  }

  /** @param {SeatView} seat @param {Move | null} sealed */
  draw(seat, sealed) {
    const { node } = this;
    const { state, seatNumber } = this.#session;
    const { hands, isPast, staked, net } = stakeOnFelt(state, seatNumber);
    node.classList.toggle("on-turn", Boolean(seat.turn));
    node.classList.toggle("past", isPast);
    this.#drawPlace(seat);
    within(node, ".stake").hidden = !staked || net !== null;
    within(node, ".chip").dataset.dollars = String(topChip(staked));
    setText(within(node, ".amount"), dollars(staked));
    within(node, ".hands").dataset.count = String(hands.length);
    drawList(within(node, ".hands"), hands, makeHand, (hand, shown, place) => drawHand(hand, shown, isChoosing(seat) && place === openHand(hands)));
    setText(within(node, ".note"), hands.length ? "" : noteFor(seat, state));

    const choice = sealed ? `You chose ${moveLabel(sealed, state, seat)}` : "You have chosen";
    const result = net === null ? "" : net ? `You ${net > 0 ? "won" : "lost"} ${dollars(Math.abs(net))}` : "You broke even";
    const secret = hasChosen(seat) ? choice : seat.bet ? `Your ${dollars(seat.bet)} is sealed` : "Your bet is sealed";
    within(node, ".own-word").className = `own-word ${seat.sealed ? "sealed" : toneOf(net)}`;
    setText(within(node, ".own-word"), seat.sealed ? secret : result);
    const marks = marksOf((isPast && !staked && state.last_round?.seats[seatNumber]) || seat);
    drawList(within(node, ".marks"), marks, () => make("span"), (mark, { words, hasHit }) => {
      mark.classList.toggle("has-hit", hasHit);
      setText(mark, words);
    });
    this.#fly({ hands: hands.map(({ cards }) => cards), net });
  }

  /** The name stands in until there is a place, and in a contest, whose scoreboard has it. @param {SeatView} seat */
  #drawPlace(seat) {
    const { state, names, places } = this.#session;
    const rows = state.contest ? [] : (places?.rows ?? []);
    const own = rows.find(({ player }) => player === seat.player);
    drawName(this.node, seat, names);
    within(this.node, ".person").hidden = Boolean(own);
    setText(within(this.node, ".place"), own ? `${ordinal(own.place)} of ${rows.length}` : "");
    setText(within(this.node, ".rise"), own && own.rise > 0 ? `▲${own.rise}` : "");
    within(this.node, ".score").className = `score ${own?.tone ?? ""}`;
    setText(within(this.node, ".score"), own?.score ?? "");
  }

  /** @param {{hands: string[][], net: number | null}} pieces */
  #fly(pieces) {
    const before = this.#drawn;
    this.#drawn = pieces;
    if (!this.#session.playback.animated) return;
    pieces.hands.forEach((cards, place) => flyNewCards(within(this.node, ".hands").children[place], before.hands[place] ?? [], cards));
    if (pieces.net && !before.net) slideChips(within(this.node, ".own-word"), pieces.net);
  }
}
