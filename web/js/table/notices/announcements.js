// Telling the player by other means than the felt: toasts, sound, vibration, the tab's title and a screen reader.

import { dollars, signedDollars } from "../../shared/amounts.js";
import { byId, make, setText } from "../../shared/dom.js";
import { cardName, outcomeWords, totalWords } from "../felt/card_wording.js";
import { setUpTurnInSheet } from "./turn_in_sheet.js";

/** @import {PlayEvent, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const LINES_KEPT = 20;

/** @param {string} line */
export function announce(line) {
  const log = byId("announcer");
  log.append(make("p", "", line));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}

/** A player hears their own cards and the dealer's; a watcher hears everyone's. @param {Session} session @param {PlayEvent} event @param {TableView} after */
function inWords(session, event, after) {
  const seat = "seat" in event ? after.seats[event.seat] : null;
  const mine = Boolean(session.seat) && "seat" in event && event.seat === session.seatNumber;
  if (seat && !mine && session.isParty) return "";
  const who = mine ? "You" : seat ? session.names.labelOf(seat) : "";
  const total = "total" in event && event.total !== null ? `, ${event.total}` : "";
  switch (event.type) {
    case "card":
      return mine || !session.seat ? `${who}: ${cardName(event.card)}${total}.` : "";
    case "dealer_card":
    case "reveal":
      return event.card ? `Dealer: ${cardName(event.card)}${total}.` : "";
    case "settle":
      return `${who}: ${seat?.hands.map(outcomeWords).join(", ")}, ${signedDollars(event.net)}.`;
    case "sit":
      return `${who} sat down.`;
    default:
      return "";
  }
}

/** What the page should also say in writing. @param {Session} session @param {PlayEvent} event @param {TableView} after */
function notice({ me, seatNumber }, event, after) {
  if (event.type === "rules") return "The host has changed the rules.";
  if (event.type === "timers") return `The host has changed the timers: ${after.timers.bet} s to bet, ${after.timers.turn} s a turn.`;
  if (event.type === "timeout" && event.seat === seatNumber) return "Your time ran out.";
  if (!("player" in event) || event.player !== me?.id) return "";
  if (event.type === "host") return "You are now the host. Your controls are in the menu.";
  // Otherwise the controls say so, and for longer.
  if (event.type === "removed" && after.seats[seatNumber]?.leaving) return `The host has removed you.${after.contest ? "" : " Your chips go back to your bankroll after this round."}`;
  return event.type === "refill" ? `Your bankroll is refilled with ${dollars(event.amount)}.` : "";
}

/** @param {Session} session */
export function setUpAnnouncements(session) {
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => session.speaker.wake());
  const makeWayForTurn = setUpTurnInSheet(session);
  session.on("toast", (text) => setText(byId("toast"), text));
  session.on("event", ({ event, after, animated }) => {
    const [spoken, written] = [inWords(session, event, after), notice(session, event, after)];
    if (spoken) announce(spoken);
    if (written) session.toast.show(written);
    if (event.type === "settle" && event.seat === session.seatNumber && event.net) session.speaker.play(event.net > 0 ? "win" : "lose");
    if (!animated) return;
    if (["card", "dealer_card", "reveal"].includes(event.type)) session.speaker.play("card");
    if (event.type === "bet" && event.amount && (!session.isParty || event.seat === session.seatNumber)) session.speaker.play("chips");
    if (event.type === "shuffle") session.speaker.play("shuffle");
  });

  session.on("change", () => {
    const { state, seat, onScreen } = session;
    document.title = `${seat?.turn ? "Your turn · " : ""}${state.name} · Holecard`;
    if (!seat?.turn || seat.turn.id === onScreen.announcedTurn) return;
    onScreen.announcedTurn = seat.turn.id;
    const hand = seat.hands[seat.turn.hand];
    announce(`Your turn, with ${totalWords(hand)} against ${cardName(state.dealer.cards[0])}: ${seat.turn.moves.join(", ")}.`);
    // Once a phase or a beat: after a hit the player is already looking.
    if (onScreen.calledIn === (onScreen.calledIn = `${state.round} ${state.phase} ${state.last_beat?.number}`)) return;
    makeWayForTurn();
    session.speaker.play("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 40, 60]);
  });
}
