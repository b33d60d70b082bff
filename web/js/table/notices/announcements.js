// Telling the player by other means than the picture: sound, vibration, the tab's title and a screen reader.

import { dollars, signedDollars } from "../../shared/amounts.js";
import { closeSheets } from "../../shared/dialogs.js";
import { byId, make } from "../../shared/dom.js";
import { cardName, outcomeWords, totalWords } from "../felt/card_wording.js";
import { labelOf } from "../state/names.js";
import { playSound } from "./sound.js";
import { toast } from "./toast.js";

/** @import {Message, State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

const LINES_KEPT = 20;

/** @param {string} line */
function announce(line) {
  const log = byId("announcer");
  log.append(make("p", "", line));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}

/** A player hears their own cards and the dealer's; a watcher hears everyone's. @param {Session} session @param {Message} event @param {State} after */
function inWords(session, event, after) {
  const seat = after.seats[event.seat];
  const mine = Boolean(session.seat) && event.seat === session.seatNumber;
  const who = mine ? "You" : seat ? labelOf(seat) : "";
  const total = event.total === null ? "" : `, ${event.total}`;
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

/** What the page should also say in writing. @param {Session} session @param {Message} event */
function notice({ me, seatNumber }, event) {
  if (event.type === "rules") return "The host has changed the rules.";
  if (event.type === "timeout" && event.seat === seatNumber) return "Your time ran out.";
  if (event.player !== me?.id || !me) return "";
  if (event.type === "host") return "You are now the host. Your controls are in the menu.";
  if (event.type === "removed") return "The host has removed you. Your chips go back to your bankroll.";
  return event.type === "refill" ? `Your bankroll is refilled with ${dollars(event.amount)}.` : "";
}

/** @param {Session} session */
export function setUpAnnouncements(session) {
  session.on("event", ({ event, after, moving }) => {
    const [spoken, written] = [inWords(session, event, after), notice(session, event)];
    if (spoken) announce(spoken);
    if (written) toast(written);
    if (event.type === "settle" && event.seat === session.seatNumber && event.net) playSound(event.net > 0 ? "win" : "lose");
    if (!moving) return;
    if (["card", "dealer_card", "reveal"].includes(event.type)) playSound("card");
    if (event.type === "bet" && event.amount) playSound("chips");
    if (event.type === "shuffle") playSound("shuffle");
  });

  let lastTurn = 0;
  let lastCalled = "";
  session.on("change", () => {
    const { state, seat } = session;
    document.title = `${seat?.turn ? "Your turn · " : ""}${state?.name} · Holecard`;
    if (!state || !seat?.turn || seat.turn.id === lastTurn) return;
    lastTurn = seat.turn.id;
    const hand = seat.hands[seat.turn.hand];
    announce(`Your turn, with ${totalWords(hand)} against ${cardName(state.dealer.cards[0])}: ${seat.turn.moves.join(", ")}.`);
    // Once a phase: after a hit the player is already looking.
    if (lastCalled === (lastCalled = `${state.round} ${state.phase}`)) return;
    closeSheets();
    playSound("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 40, 60]);
  });
}
