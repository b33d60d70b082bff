// The names, under the hands that they hold.

import { dollars, signedDollars, toneOf } from "../../../shared/amounts.js";
import { drawList, make, setText, within } from "../../../shared/dom.js";
import { flyNewCards } from "../../animation/flying_pieces.js";
import { withRoomMeasured } from "../../felt/card_room.js";
import { drawHand, makeHand } from "../../felt/hand.js";
import { drawName, makeName } from "../../felt/nameplate.js";
import { isChoosing, openHand } from "../hand_groups.js";
import { awaited } from "../room_wording.js";
import { fitNames } from "./fitting.js";
import { slideFrom } from "./sliding.js";

/** @import {HandView, Outcome, SeatView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {Group, Member} from "../hand_groups.js" */

const SLIDE_MS = 600;
// In a larger room, the names need the space.
const MOST_WITH_AMOUNTS = 20;
/** The dealer's own hand says why. @type {Partial<Record<Outcome, Outcome>>} */
const SHORTER_OUTCOMES = { dealer_bust: "win", twenty_one: "win", dealer_blackjack: "lose" };

function makeGroup() {
  const heading = make("h2", "", make("span", "label"), " ", make("span", "count"));
  return make("div", "group", heading, withRoomMeasured(make("div", "hands"), "hands"), make("ul", "guests"));
}

/** @param {HandView[]} hands */
const toneOfAll = (hands) => toneOf(hands.reduce((sum, { net, bet, total }) => sum + (net ?? (total > 21 ? -bet : 0)), 0));

/** @param {Member} member @param {boolean} isBetting */
const amountOf = ({ stake: { net, bet } }, isBetting) => (net !== null ? signedDollars(net) : isBetting && bet ? dollars(bet) : "");

export class GroupsView {
  node = make("div", "groups");
  /** Each player's name, kept so that it can slide from one group to another. @type {Map<string, HTMLElement>} */
  #guests = new Map();
  /** The cards that each player was last drawn with. @type {Map<string, string[][]>} */
  #held = new Map();
  #arrangedFor = "";
  #isCrowded = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** A player's name, if it is on show. @param {string} player */
  nameOf(player) {
    const node = this.#guests.get(player);
    return node?.offsetParent ? node : null;
  }

  /** @param {Group[]} groups */
  draw(groups) {
    const { state, names } = this.#session;
    const waitedFor = new Set(awaited(state).seats);
    const everyone = groups.flatMap(({ members }) => members);
    const amounts = new Map(everyone.map((member) => [member, everyone.length > MOST_WITH_AMOUNTS ? "" : amountOf(member, state.phase === "betting")]));

    // Measuring a hundred names is the costly part, and a choice or a bet seldom calls for it.
    const looksOf = (/** @type {Member} */ member) => [member.seat.player, names.nameOf(member.seat), amounts.get(member), this.#isCrowded && waitedFor.has(member.seat)];
    const arranging = JSON.stringify([this.node.clientWidth, this.node.clientHeight, groups.map(({ hands, members }) => [hands.length, members.map(looksOf)])]);
    const slide = this.#arrangedFor !== (this.#arrangedFor = arranging) && slideFrom(this.#guests.values(), SLIDE_MS);

    this.node.style.setProperty("--hands", String(groups.reduce((sum, { hands }) => sum + (hands.length || 1), 0)));
    this.node.style.setProperty("--rows", String(groups.length));
    drawList(this.node, groups, makeGroup, (node, group) => this.#drawGroup(node, group, everyone.length));
    this.#guests = new Map(everyone.map((member) => [member.seat.player, this.#drawGuest(member, waitedFor.has(member.seat), amounts.get(member) ?? "")]));
    if (slide) {
      this.#arrange(groups, waitedFor);
      slide(this.#guests.values());
    }
    this.#flyCards(groups);
  }

  /** @param {HTMLElement} node @param {Group} group @param {number} inRoom */
  #drawGroup(node, { label, hands, members }, inRoom) {
    const isLive = members.some(({ seat }) => isChoosing(seat));
    node.classList.toggle("live", isLive);
    node.dataset.result = toneOfAll(hands);
    node.style.setProperty("--own-hands", String(hands.length || 1));
    node.style.setProperty("--share", String(members.length / inRoom));
    setText(within(node, ".label"), label);
    setText(within(node, ".count"), String(members.length));
    drawList(within(node, ".hands"), hands, makeHand, (hand, shown, place) => {
      drawHand(hand, { ...shown, outcome: shown.outcome && (SHORTER_OUTCOMES[shown.outcome] ?? shown.outcome) }, isLive && place === openHand(hands));
    });
  }

  /** @param {Member} member @param {boolean} isAwaited @param {string} amount */
  #drawGuest({ seat, stake }, isAwaited, amount) {
    const { names, seat: own } = this.#session;
    const node = this.#guests.get(seat.player) ?? make("li", "guest", makeName(), make("b", "amount"), make("span", "spoken"));
    drawName(node, seat, names);
    node.classList.toggle("awaited", isAwaited);
    node.classList.toggle("absent", seat.away || seat.leaving);
    node.classList.toggle("own", seat === own);
    node.classList.toggle("lucky", Object.keys(stake.side_wins).length > 0);
    within(node, ".amount").className = `amount ${toneOf(stake.net)}`;
    setText(within(node, ".amount"), amount);
    setText(within(node, ".spoken"), isAwaited ? "awaited" : "");
    return node;
  }

  /** Put each name in its group, as large as fits. @param {Group[]} groups @param {Set<SeatView | null>} waitedFor */
  #arrange(groups, waitedFor) {
    const own = this.#session.seat;
    const claim = (/** @type {Member} */ { seat, stake }) => {
      return 8 * Number(seat === own) + 4 * Number(!seat.bot) + 2 * Number(waitedFor.has(seat)) + Object.keys(stake.side_wins).length - Number(seat.away);
    };
    const nodesOf = (/** @type {Member[]} */ members) => members.flatMap(({ seat }) => this.#guests.get(seat.player) ?? []);
    const leftOut = groups.map(({ members }, place) => {
      const [list, more] = [within(this.node.children[place], ".guests"), make("li", "more")];
      list.replaceChildren(...nodesOf(members), more);
      return fitNames(list, nodesOf([...members].sort((one, other) => claim(other) - claim(one))), more);
    });
    this.#isCrowded = leftOut.includes(true);
  }

  /** @param {Group[]} groups */
  #flyCards(groups) {
    const before = this.#held;
    this.#held = new Map(groups.flatMap(({ members }) => members.map(({ seat, stake }) => [seat.player, stake.hands.map(({ cards }) => cards)])));
    if (!this.#session.playback.animated || this.#session.state.phase === "betting") return;
    groups.forEach(({ hands, members }, place) => {
      const [nodes, earlier] = [within(this.node.children[place], ".hands").children, before.get(members[0].seat.player)];
      hands.forEach(({ cards }, hand) => flyNewCards(nodes[hand], earlier?.[hand] ?? [], cards));
    });
  }
}
