// The player's own place, stake and cards, and what they have sealed.

import { topChip } from "../../../shared/cards/chips.js";
import { handsAsTold, tookEvenMoney } from "../../../shared/cards/even_money.js";
import { drawAmount, drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { dollars, say } from "../../../shared/wording/words.js";
import { moveLabel } from "../../controls/move_buttons.js";
import { hasBet, pastStakeAt, stakedBy } from "../../derived/stakes.js";
import { withRoomMeasured } from "../../felt/card_room.js";
import { flyNewCards, slideChips } from "../../felt/flying_pieces.js";
import { drawHand, makeHand } from "../../felt/hand.js";
import { audienceResultWords } from "../../state/seat_news.js";
import { hasChosen, isChoosing, openHand } from "./hand_groups.js";

/** @import {Move, SeatView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** What stands in for cards. @param {SeatView} seat @param {Session} session */
function noteFor(seat, { state }) {
  if (state.phase !== "betting") return "";
  if (hasBet(seat)) return say(seat.audience ? "audience.has_decided" : "party.bet_is_in");
  if (seat.stack < state.rules.min_bet) return say("felt.out_of_chips");
  return seat.box === undefined ? say("party.how_to_play") : say("box.how_to_play");
}

/** @param {SeatView} seat @param {Move | null} move @param {Session} session */
function sealedWords(seat, move, { state }) {
  if (seat.audience) return say(hasChosen(seat) ? "audience.has_decided" : "audience.bet_sealed");
  if (hasChosen(seat))
    return move ? say("party.you_chose", { move: moveLabel(move, state, seat) }) : say("party.chosen");
  return seat.bet ? say("party.amount_sealed", { amount: seat.bet }) : say("party.bet_sealed");
}

/** @param {SeatView} seat @param {number | null} net @param {boolean} isPast */
function resultWords(seat, net, isPast) {
  if (net === null) return "";
  if (seat.audience) return isPast ? say("audience.net_before", { net }) : audienceResultWords(net);
  const amount = Math.abs(net);
  if (!net) return say(isPast ? "party.even_before" : "party.you_broke_even");
  if (isPast) return say(net > 0 ? "party.won_before" : "party.lost_before", { amount });
  return say(net > 0 ? "party.you_won" : "party.you_lost", { amount });
}

export class OwnHandView {
  node = make(
    "section",
    { className: "seat mine own-hand", "aria-label": say("party.your_hand") },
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
  }

  /** @param {SeatView} seat @param {Move | null} sealed */
  draw(seat, sealed) {
    const { node } = this;
    const { state, seatNumber, playback } = this.#session;
    const past = pastStakeAt(state, seatNumber);
    const { hands, net } = past ?? seat;
    const staked = stakedBy(seat);
    node.classList.toggle("on-turn", Boolean(seat.turn));
    node.classList.toggle("past", Boolean(past));
    node.classList.toggle("undealt", !hands.length);
    node.classList.toggle("has-sealed", seat.sealed);
    node.style.setProperty("--hand-count", String(hands.length));
    this.#drawPlace(seat);
    within(node, ".stake").hidden = !staked || net !== null;
    within(node, ".chip").dataset.dollars = String(topChip(staked));
    setText(within(node, ".amount"), dollars(staked));
    within(node, ".hands").dataset.count = String(hands.length);
    drawList(within(node, ".hands"), handsAsTold(state, past ?? seat), makeHand, (hand, shown, place) =>
      drawHand(hand, shown, isChoosing(seat) && place === openHand(hands)),
    );
    setText(within(node, ".note"), hands.length ? "" : noteFor(seat, this.#session));

    if (seat.sealed) drawAmount(node, "own-word", sealedWords(seat, sealed, this.#session), "sealed");
    else drawAmount(node, "own-word", resultWords(seat, net, Boolean(past)), toneOf(net));
    const cover = tookEvenMoney(state, seat) ? "outcome.even_money" : "party.insured";
    setText(within(node, ".insured"), seat.insurance && !past ? say(cover) : "");
    flyNewCards(playback, seatNumber, within(node, ".hands"));
    if (this.#drawnNet !== (this.#drawnNet = net) && net && seat.net && playback.animated)
      slideChips(within(node, ".own-word"), net);
  }

  /** The name stands in until there is a place, and where a scoreboard has it. @param {SeatView} seat */
  #drawPlace(seat) {
    const { format, names, ranking } = this.#session;
    const rows = format.hasScoreboard ? [] : (ranking?.rows ?? []);
    const own = rows.find(({ player }) => player === seat.player);
    drawName(this.node, seat, names);
    within(this.node, ".person").hidden = Boolean(own);
    setText(
      within(this.node, ".place"),
      own ? say("board.place_of", { place: own.place, players: ranking?.count ?? 0 }) : "",
    );
    setText(within(this.node, ".rise"), own && own.rise > 0 ? `▲${own.rise}` : "");
    drawAmount(this.node, "score", own?.score ?? "", own?.tone ?? "");
  }
}
