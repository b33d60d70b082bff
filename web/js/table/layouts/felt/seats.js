// The seats on the felt, with the cards and chips that fly to them, and the chat lines and reactions over them.

import { byId, drawList, setAttribute, setText, within } from "../../../shared/dom/dom.js";
import { makeAvatar } from "../../../shared/people/avatar.js";
import { fits, shorten, showBubble, showReaction, signedLine } from "../../felt/bubbles.js";
import { flyNewCards, slideChips } from "../../felt/flying_pieces.js";
import { FELT_LAYOUT } from "./felt_layout.js";
import { drawSeat, makeSeat, stakeOnFelt } from "./seat.js";
import { phoneRows, placeAtRail } from "./seating.js";

/** @import {ChatLine, TableView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {Stake} from "./seat.js" */

/** @param {Session} session @param {Stake[]} stakes one for each seat */
function drawSeats(session, stakes) {
  const { state, seatNumber: own } = session;
  const others = stakes.flatMap(({ hands }, number) =>
    state.seats[number] && number !== own ? [{ number, hands: hands.length }] : [],
  );
  const { rows, whole } = phoneRows(others, own >= 0);
  // One's own seat is as high as two.
  setAttribute(byId("felt"), "data-rows", stakes.length ? String(rows + (own >= 0 ? 2 : 0)) : "");
  byId("seats").classList.toggle("with-mine", own >= 0);
  drawList(byId("seats"), stakes, makeSeat, (node, stake, number) => {
    drawSeat(node, number, stake, session);
    node.classList.toggle("whole-row", whole.includes(number));
    const place = placeAtRail(number, own, stakes.length);
    setAttribute(node, "data-place", String(place));
    node.style.setProperty("--column", String(place + 1));
  });
}

/** @param {Session} session @param {Stake[]} stakes */
function flyToSeats({ onScreen, playback }, stakes) {
  stakes.forEach(({ net }, number) => {
    const seat = byId("seats").children[number];
    flyNewCards(playback, number, within(seat, ".hands"));
    if (net && !onScreen.nets[number] && playback.animated) slideChips(within(seat, ".stake"), net);
  });
  onScreen.nets = stakes.map(({ net }) => net);
}

/** A player's seat or, for a watcher, the shoe. @param {Session} session @param {string} player */
const placeOf = ({ state }, player) =>
  byId("seats").children[state.seats.findIndex((seat) => seat?.player === player)] ?? within(document, ".shoe");

/** Over the speaker if it fits there, or else across the felt under their name. @param {Session} session @param {ChatLine} line */
function showLine(session, line) {
  const [felt, signed] = [byId("felt"), signedLine(session, line)];
  const text = session.state.seats.some((seat) => seat?.player === line.player) ? line.text : signed;
  const bubble = showBubble(session, placeOf(session, line.player), line, text);
  if (fits(bubble)) return;
  // A felt that scrolls has no spare room in sight.
  if (getComputedStyle(felt).overflowY === "auto") return shorten(bubble, text);
  felt.querySelector(":scope > .bubble")?.remove();
  setText(felt.appendChild(bubble), signed);
  shorten(bubble, signed);
}

/** @param {Session} session */
export function setUpSeats(session) {
  const isInUse = () => session.layout === FELT_LAYOUT;
  const stakesIn = (/** @type {TableView} */ state) =>
    isInUse() ? state.seats.map((_, number) => stakeOnFelt(state, number)) : [];
  // Early, since other parts add to the seats.
  session.on("draw", (state) => drawSeats(session, stakesIn(state)));
  session.on("drawLayout", (state) => flyToSeats(session, stakesIn(state)));
  session.on("chat", (line) => line && isInUse() && session.plays && !session.chat.isOpen && showLine(session, line));
  session.on("reaction", ({ player, emoji }) => {
    if (isInUse()) showReaction(placeOf(session, player), emoji, makeAvatar(session.names.avatarOf(player)));
  });
}
