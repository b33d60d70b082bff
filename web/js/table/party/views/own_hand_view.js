// The player's own place, stake and cards, and what they have sealed.

import { toneOf } from "../../../shared/amounts.js";
import { drawList, make, setText, within } from "../../../shared/dom.js";
import { dollars, say } from "../../../shared/wording/words.js";
import { flyNewCards, slideChips } from "../../animation/flying_pieces.js";
import { moveLabel } from "../../controls/move_buttons.js";
import { withRoomMeasured } from "../../felt/card_room.js";
import { topChip } from "../../felt/chips.js";
import { handsAsTold, tookEvenMoney } from "../../felt/even_money.js";
import { drawHand, makeHand } from "../../felt/hand.js";
import { drawName, makeName } from "../../felt/nameplate.js";
import { hasBet, hasChosen, isChoosing, openHand } from "../hand_groups.js";

/** @import {Move, SeatView, TableView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** What stands in for cards. @param {SeatView} seat @param {TableView} state */
function noteFor(seat, state) {
  if (state.contest && !seat.bet && seat.stack < state.rules.min_bet) return say("party.out");
  if (seat.away) return say("party.sitting_out");
  if (state.phase !== "betting") return say("party.next_deal");
  if (seat.sealed) return say("party.may_change_bet");
  if (seat.bet) return say("party.bet_is_in");
  return seat.stack < state.rules.min_bet ? say("party.no_chips") : say("party.how_to_play");
}

/** The last round's stake, which stays until the player bets again. @param {TableView} state @param {number} number @param {SeatView} seat */
function pastStake({ last_round }, number, seat) {
  const past = last_round?.seats[number];
  return past?.player === seat.player && !hasBet(seat) ? past : null;
}

/** @param {number | null} net @param {boolean} isPast */
function resultWords(net, isPast) {
  if (net === null) return "";
  if (isPast)
    return net
      ? say(net > 0 ? "party.won_before" : "party.lost_before", { amount: Math.abs(net) })
      : say("party.even_before");
  return net
    ? say(net > 0 ? "party.you_won" : "party.you_lost", { amount: Math.abs(net) })
    : say("party.you_broke_even");
}

export class OwnHandView {
  node = make(
    "section",
    "seat mine own-hand",
    make("p", "own-place", makeName(), make("b", "place"), make("span", "rise"), make("span", "score")),
    make("div", "stake", make("span", "chip"), make("span", "amount")),
    withRoomMeasured(make("div", "hands"), "hands"),
    make("span", "note"),
    make("div", "own-foot", make("p", "own-word"), make("p", "insured")),
  );
  /** @type {number | null} */
  #drawnNet = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.node.setAttribute("aria-label", say("party.your_hand"));
  }

  /** @param {SeatView} seat @param {Move | null} sealed */
  draw(seat, sealed) {
    const { node } = this;
    const { state, seatNumber, playback } = this.#session;
    const past = pastStake(state, seatNumber, seat);
    const { hands, net } = past ?? seat;
    const staked = seat.hands.length ? seat.hands.reduce((sum, { bet }) => sum + bet, 0) : seat.bet;
    node.classList.toggle("on-turn", Boolean(seat.turn));
    node.classList.toggle("past", Boolean(past));
    node.classList.toggle("undealt", !hands.length);
    this.#drawPlace(seat);
    within(node, ".stake").hidden = !staked || net !== null;
    within(node, ".chip").dataset.dollars = String(topChip(staked));
    setText(within(node, ".amount"), dollars(staked));
    within(node, ".hands").dataset.count = String(hands.length);
    drawList(within(node, ".hands"), handsAsTold(state, past ?? seat), makeHand, (hand, shown, place) =>
      drawHand(hand, shown, isChoosing(seat) && place === openHand(hands)),
    );
    setText(within(node, ".note"), hands.length ? "" : noteFor(seat, state));

    const choice = sealed ? say("party.you_chose", { move: moveLabel(sealed, state, seat) }) : say("party.chosen");
    const secret = hasChosen(seat)
      ? choice
      : seat.bet
        ? say("party.amount_sealed", { amount: seat.bet })
        : say("party.bet_sealed");
    within(node, ".own-word").className = `own-word ${seat.sealed ? "sealed" : toneOf(net)}`;
    setText(within(node, ".own-word"), seat.sealed ? secret : resultWords(net, Boolean(past)));
    setText(
      within(node, ".insured"),
      seat.insurance && !past ? say(tookEvenMoney(state, seat) ? "outcome.even_money" : "party.insured") : "",
    );
    flyNewCards(playback, seatNumber, within(node, ".hands"));
    if (this.#drawnNet !== (this.#drawnNet = net) && net && seat.net && playback.animated)
      slideChips(within(node, ".own-word"), net);
  }

  /** The name stands in until there is a place, and in a contest, whose scoreboard has it. @param {SeatView} seat */
  #drawPlace(seat) {
    const { state, names, places } = this.#session;
    const rows = state.contest ? [] : (places?.rows ?? []);
    const own = rows.find(({ player }) => player === seat.player);
    drawName(this.node, seat, names);
    within(this.node, ".person").hidden = Boolean(own);
    setText(within(this.node, ".place"), own ? say("board.place_of", { place: own.place, players: rows.length }) : "");
    setText(within(this.node, ".rise"), own && own.rise > 0 ? `▲${own.rise}` : "");
    within(this.node, ".score").className = `score ${own?.tone ?? ""}`;
    setText(within(this.node, ".score"), own?.score ?? "");
  }
}
