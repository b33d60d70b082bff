// The names, under the hands that they hold.

import { drawAmount, drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { dollars, say, signedDollars } from "../../../shared/wording/words.js";
import { boxLetter } from "../../derived/boxes.js";
import { withRoomMeasured } from "../../felt/card_room.js";
import { flyNewCards } from "../../felt/flying_pieces.js";
import { drawHand, makeHand } from "../../felt/hand.js";
import { slideFrom } from "../../felt/sliding.js";
import { byClaimToBeNamed, isChoosing, openHand } from "./hand_groups.js";
import { fitNames } from "./name_fitting.js";
import { NAMED_ROOM } from "./named_room.js";

/** @import {ToldHand} from "../../../shared/cards/even_money.js" */
/** @import {SeatView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {Group, Member} from "./hand_groups.js" */

const SLIDE_MS = 600;
// Where not every name fits, so many who are waited for are brought into view.
const LAST_FEW = 8;
// So many places lead, unless more people than that share them.
const LEADERS = 3;
// Each hand has one measure of width, and these go to the groups by their numbers.
const WIDTH_FOR_NAMES = 2.6;
// In a larger room, the names need the space.
const MOST_WITH_AMOUNTS = 20;
// So few names leave their cards more room.
const HANDFUL = 2;
const HANDFUL_IN_A_BOX = 2;
// So few groups have room for a total beside their cards.
const MOST_BROAD = 3;

function makeGroup() {
  const heading = make("h2", "", make("span", "label"), " ", make("span", "count"));
  return make("div", "group", heading, withRoomMeasured(make("div", "hands"), "hands"), make("ul", "guests"));
}

/** @param {ToldHand[]} hands */
const toneOfAll = (hands) =>
  toneOf(hands.reduce((sum, { net, bet, total }) => sum + (net ?? (total > 21 ? -bet : 0)), 0));

/** What stands beside a name: a result, a bet, or the totals of hands that are not drawn. @param {Member} member @param {Group} group @param {Session} session */
function amountOf({ stake: { net, bet, hands, box } }, group, { state, format }) {
  if (net !== null) return signedDollars(net);
  if (state.phase === "betting" && bet && box !== undefined) return `${dollars(bet)} ${boxLetter(box)}`;
  if (state.phase === "betting" || (format.sealsBets && group.hands.length)) return bet ? dollars(bet) : "";
  return group.hands.length ? "" : hands.map(({ total }) => total).join("·");
}

/** Without what the label already says. @param {ToldHand} hand @returns {ToldHand} */
const inShort = (hand) => (hand.surrendered ? { ...hand, outcome: null, surrendered: false } : hand);

export class GroupsView {
  node = make("div", "groups");
  /** Each player's name, kept so that it can slide from one group to another. @type {Map<string, HTMLElement>} */
  #guests = new Map();
  #arrangedFor = "";
  #isCrowded = false;
  #isStacked;
  #session;

  /** @param {Session} session @param {boolean} [isStacked] whether the groups lie one above another, as they do within a box */
  constructor(session, isStacked = false) {
    this.#isStacked = isStacked;
    this.#session = session;
  }

  /** A player's name, if it is on show. @param {string} player */
  nameOf(player) {
    const node = this.#guests.get(player);
    return node?.offsetParent ? node : null;
  }

  /** @param {Group[]} groups */
  draw(groups) {
    const { state, names, playback } = this.#session;
    const everyone = groups.flatMap(({ members }) => members);
    const showsResults = everyone.some(({ stake }) => stake.net !== null);
    const waitedFor = new Set(showsResults ? [] : NAMED_ROOM.awaited(state).seats);
    const withAmounts = everyone.length > MOST_WITH_AMOUNTS ? [] : groups;
    const amounts = new Map(
      withAmounts.flatMap((group) => group.members.map((member) => [member, amountOf(member, group, this.#session)])),
    );

    // Measuring the names is the costly part, and a choice or a bet seldom calls for it.
    const namesTheLast = this.#isCrowded && waitedFor.size <= LAST_FEW;
    const looksOf = (/** @type {Member} */ member) => [
      member.seat.player,
      names.nameOf(member.seat),
      amounts.get(member),
      namesTheLast && waitedFor.has(member.seat),
    ];
    const arranging = JSON.stringify([
      this.node.clientWidth,
      this.node.clientHeight,
      groups.map(({ label, hands, members }) => [label, hands.length, members.map(looksOf)]),
    ]);
    const slide = this.#arrangedFor !== (this.#arrangedFor = arranging) && slideFrom(this.#guests.values(), SLIDE_MS);

    const weights = groups.map(
      ({ hands, members }) => (hands.length || 1) + (WIDTH_FOR_NAMES * members.length) / everyone.length,
    );
    const allWeights = weights.reduce((sum, weight) => sum + weight, 0);
    const isHandful = !this.#isStacked && groups.every(({ members }) => members.length <= HANDFUL);
    const isOneHandEach = !this.#isStacked && groups.every(({ hands }) => hands.length === 1);
    this.node.classList.toggle("as-one", isOneHandEach && groups.length === 1);
    this.node.classList.toggle("wide-groups", isOneHandEach && groups.length > 1 && groups.length <= MOST_BROAD);
    this.node.classList.toggle("few-names", isHandful);
    this.node.classList.toggle(
      "handful",
      groups.every(({ members }) => members.length <= HANDFUL_IN_A_BOX),
    );
    this.node.classList.toggle("many-names", !this.#isStacked && everyone.length > MOST_WITH_AMOUNTS);
    this.node.style.setProperty("--rows", String(groups.length));
    drawList(this.node, groups, makeGroup, (node, group, place) =>
      this.#drawGroup(node, group, weights[place] / allWeights),
    );
    this.#guests = new Map(
      everyone.map((member) => [
        member.seat.player,
        this.#drawGuest(member, waitedFor.has(member.seat), amounts.get(member) ?? ""),
      ]),
    );
    if (slide) {
      this.#arrange(groups, waitedFor);
      slide(this.#guests.values());
    }
    groups.forEach(({ members }, place) =>
      flyNewCards(playback, members[0].number, within(this.node.children[place], ".hands")),
    );
  }

  /** @param {HTMLElement} node @param {Group} group @param {number} share of the room's breadth */
  #drawGroup(node, { label, hands, members }, share) {
    const isLive = members.some(({ seat }) => isChoosing(seat));
    node.classList.toggle("live", isLive);
    node.classList.toggle("no-cards", !hands.length);
    node.classList.toggle("several-hands", hands.length > 1);
    within(node, "h2").hidden = !label;
    node.dataset.result = toneOfAll(hands);
    node.style.setProperty("--own-hands", String(hands.length || 1));
    node.style.setProperty("--share", String(share));
    node.style.setProperty("--letters", String(`${label} ×${members.length}`.length));
    setText(within(node, ".label"), label);
    setText(within(node, ".count"), String(members.length));
    drawList(within(node, ".hands"), hands, makeHand, (hand, shown, place) =>
      drawHand(hand, inShort(shown), isLive && place === openHand(hands)),
    );
  }

  /** @param {Member} member @param {boolean} isAwaited @param {string} amount */
  #drawGuest({ seat, stake }, isAwaited, amount) {
    const { state, names, seat: own } = this.#session;
    const node =
      this.#guests.get(seat.player) ?? make("li", "guest", makeName(), make("b", "amount"), make("span", "spoken"));
    drawName(node, seat, names);
    node.classList.toggle("awaited", isAwaited);
    node.classList.toggle("absent", seat.away || seat.leaving);
    node.classList.toggle("has-sealed", state.phase === "betting" && seat.sealed && stake === seat);
    node.classList.toggle("own", seat === own);
    node.classList.toggle("lucky", Object.keys(stake.side_wins).length > 0);
    drawAmount(node, "amount", amount, toneOf(stake.net));
    setText(within(node, ".spoken"), isAwaited ? say("party.awaited") : "");
    return node;
  }

  /** Put each name in its group, as large as fits. @param {Group[]} groups @param {Set<SeatView | null>} waitedFor */
  #arrange(groups, waitedFor) {
    const { seat: own, state, ranking } = this.#session;
    const leaders = (ranking?.isEarned ? ranking.rows : [])
      .filter(({ place }) => place <= LEADERS)
      .map(({ player }) => player);
    const awaited = waitedFor.size <= LAST_FEW ? [...waitedFor] : [];
    // The last round's groups stay as they were while they are looked back on.
    const round = state.round - Number(state.phase === "betting" && groups.some(({ hands }) => hands.length));
    const nodesOf = (/** @type {Member[]} */ members) =>
      members.flatMap(({ seat }) => this.#guests.get(seat.player) ?? []);
    const leftOut = groups.map(({ members }, place) => {
      const [list, more] = [within(this.node.children[place], ".guests"), make("li", "more")];
      list.replaceChildren(...nodesOf(members), more);
      const byClaim = byClaimToBeNamed(members, {
        own,
        awaited,
        leaders: leaders.length > LEADERS ? [] : leaders,
        round,
      });
      return fitNames(list, nodesOf(members), nodesOf(byClaim), more);
    });
    this.#isCrowded = leftOut.includes(true);
  }
}
