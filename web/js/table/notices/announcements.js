// Telling the player by other means than the felt: toasts, sound, vibration, the tab's title and a screen reader.

import { cardName, outcomeReason, outcomeWords, totalWords } from "../../shared/cards/card_wording.js";
import { handsAsTold, isEvenMoney } from "../../shared/cards/even_money.js";
import { byId, make, setText } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";
import { isCard } from "../animation/apply_event.js";
import { momentOf } from "../derived/moments.js";
import { setUpTurnInSheet } from "./turn_in_sheet.js";

/** @import {ToldHand} from "../../shared/cards/even_money.js" */
/** @import {Move, PlayEvent, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const LINES_KEPT = 20;

/** @param {string} line */
export function announce(line) {
  const log = byId("announcer");
  log.append(make("p", "", line));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {string} who @param {string | null} card @param {number | null} total */
function cardInWords(who, card, total) {
  return total === null
    ? say("spoken.card", { who, card: cardName(card) })
    : say("spoken.card_and_total", { who, card: cardName(card), total });
}

/** @param {ToldHand} hand */
const verdictInWords = (hand) =>
  outcomeReason(hand)
    ? say("spoken.outcome_and_reason", { outcome: outcomeWords(hand), reason: outcomeReason(hand) })
    : outcomeWords(hand);

/** A player hears their own cards and the dealer's; a watcher hears everyone's. @param {Session} session @param {PlayEvent} event @param {TableView} after */
function inWords(session, event, after) {
  const seat = "seat" in event ? after.seats[event.seat] : null;
  const mine = Boolean(session.seat) && "seat" in event && event.seat === session.seatNumber;
  if (seat && !mine && !session.layout.showsEachSeat) return "";
  const isMe = mine && !seat?.audience;
  const who = isMe ? say("you") : seat ? session.names.labelOf(seat) : "";
  const total = "total" in event ? event.total : null;
  switch (event.type) {
    case "card":
      return mine || !session.seat ? cardInWords(who, event.card, total) : "";
    case "dealer_card":
    case "reveal":
      return event.card ? cardInWords(say("dealer"), event.card, total) : "";
    case "settle":
      return say("spoken.settled", {
        who,
        outcomes: seat ? handsAsTold(after, seat).map(verdictInWords).join(", ") : "",
        net: event.net,
      });
    case "sit":
      return isMe ? say("spoken.you_sat") : say("spoken.sat", { name: who });
    default:
      return "";
  }
}

/** What the page should also say in writing. @param {Session} session @param {PlayEvent} event @param {TableView} after */
function notice({ me, seatNumber, ways }, event, after) {
  if (event.type === "rules") return say("news.rules");
  if (event.type === "timers") return say("news.timers", { bet: after.timers.bet, turn: after.timers.turn });
  if (event.type === "timeout" && event.seat === seatNumber) return say("news.timeout");
  if (!("player" in event) || event.player !== me?.id) return "";
  if (event.type === "host") return say("news.now_host");
  // Otherwise the controls say so, and for longer.
  if (event.type === "removed" && after.seats[seatNumber]?.leaving)
    return say("news.removed") + (ways.formatFor(after).isForMoney ? ` ${say("news.chips_after_round")}` : "");
  return event.type === "refill" ? say("news.refilled", { amount: event.amount }) : "";
}

/** @param {Session} session */
export function setUpAnnouncements(session) {
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => session.speaker.wake());
  const makeWayForTurn = setUpTurnInSheet(session);
  session.on("toast", (text) => setText(byId("toast"), text));
  session.on("landed", ({ card, after }) => {
    const spoken = inWords(session, card, after);
    if (spoken) announce(spoken);
  });
  session.on("event", ({ event, after, animated }) => {
    const [spoken, written] = [isCard(event) ? "" : inWords(session, event, after), notice(session, event, after)];
    if (spoken) announce(spoken);
    if (written) session.toast.show(written, after);
    if (event.type === "settle" && event.seat === session.seatNumber && event.net) {
      session.speaker.play(event.net < 0 ? "lose" : momentOf(after.seats[event.seat], after.rules) ? "fanfare" : "win");
    }
    if (!animated) return;
    if (isCard(event)) session.speaker.play("card");
    if (event.type === "bet" && event.amount && (session.layout.showsEachSeat || event.seat === session.seatNumber))
      session.speaker.play("chips");
    if (event.type === "shuffle") session.speaker.play("shuffle");
  });

  session.on("change", () => {
    const [{ state, onScreen, toast }, before] = [session, session.onScreen.order];
    onScreen.order = { type: state.next_order?.type, round: state.round };
    if (before.type === onScreen.order.type) return;
    const wasTakenBack = before.round === state.round && !state.result;
    if (state.next_order) toast.show(say(`orders.waiting.${state.next_order.type}`));
    else if (wasTakenBack) toast.show(say("orders.playing_on"));
    else if (before.type) toast.withdraw(say(`orders.waiting.${before.type}`));
  });

  session.on("change", () => {
    const { state, ownSeat: seat, onScreen } = session;
    document.title = `${seat?.turn ? `${say("status.your_turn")} · ` : ""}${state.name} · Holecard`;
    if (!seat?.turn || seat.turn.id === onScreen.announcedTurn) return;
    onScreen.announcedTurn = seat.turn.id;
    const hand = seat.hands[seat.turn.hand];
    const spoken = (/** @type {Move} */ move) =>
      say(move === "insure" && isEvenMoney(state, seat) ? "hint.move.even_money" : `spoken.move_${move}`);
    const moves = seat.turn.moves.map(spoken).join(", ");
    announce(say("spoken.your_turn", { total: totalWords(hand), card: cardName(state.dealer.cards[0]), moves }));
    // Once a phase or a beat: after a hit the player is already looking.
    if (onScreen.calledIn === (onScreen.calledIn = `${state.round} ${state.phase} ${state.last_beat?.number}`)) return;
    makeWayForTurn();
    session.speaker.play("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 40, 60]);
  });
}
