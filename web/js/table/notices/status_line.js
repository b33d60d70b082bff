// The line that says what the table is waiting for, and for how long.

import { outcomeReason } from "../../shared/cards/card_wording.js";
import { isEvenMoney, tookEvenMoney } from "../../shared/cards/even_money.js";
import { byId, setText, within } from "../../shared/dom/dom.js";
import { dollars, say } from "../../shared/wording/words.js";
import { stopsPlaying } from "../connection/overruling.js";
import { headcount } from "../derived/headcount.js";
import { headlineInWords } from "../derived/round_headline.js";
import { hasBet, yetToBet } from "../derived/stakes.js";
import { netInWords } from "../state/seat_news.js";

/** @import {SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

export const URGENT_SECONDS = 5;
const TICK_MS = 200;

/** @param {Session} session */
export function setUpStatusLine(session) {
  session.on("draw", (state) => {
    drawHeading(session, state);
    drawStatus(session, state);
  });
  setInterval(() => drawCountdown(session), TICK_MS);
}

/** @param {Session} session @param {TableView} state */
function drawHeading({ connection: { watchers }, trouble }, state) {
  const facts = [
    state.next_order && say("status.last_round"),
    state.paused && say("status.paused"),
    state.locked && say("status.locked"),
    watchers && say("status.watching", { count: watchers }),
    state.queue.length && say("status.queueing", { count: state.queue.length }),
  ];
  setText(byId("table-name"), state.name);
  setText(byId("table-facts"), facts.filter(Boolean).join(" · "));
  setText(byId("link-status"), trouble);
}

/** @param {Session} session @param {TableView} state */
function drawStatus(session, state) {
  const seat = session.seat;
  within(document, ".status-line").classList.toggle("my-turn", Boolean(seat?.turn));
  const paused =
    state.paused &&
    !seat?.turn &&
    !session.mover.status &&
    say(session.mayHost ? "status.you_may_resume" : "status.host_paused");
  byId("resume").hidden = !paused || !session.mayHost;
  setText(byId("status"), paused || (seat && ownStatus(session, seat)) || tableStatus(session));
  const pending = seat?.pending_chips ? ` + ${dollars(seat.pending_chips)}` : "";
  setText(byId("my-stack"), seat ? dollars(seat.stack) + pending : "");
  drawCountdown(session);
}

/** @param {Session} session @returns {void} */
function drawCountdown(session) {
  const state = session.state;
  const { deadline, timer } = session.mover.clock;
  // The allowance for showing cards is not counted down, so that a 20-second turn starts at 20.
  const left = (/** @type {number} */ deadline, whole = timer) =>
    Math.min(whole, Math.max(0, (deadline - session.connection.now()) / 1000));
  const seconds = deadline && !session.trouble && state.phase !== "result" ? Math.ceil(left(deadline)) : null;
  setText(byId("countdown"), seconds === null ? "" : say("status.seconds", { seconds }));
  byId("countdown").classList.toggle("urgent", seconds !== null && seconds <= URGENT_SECONDS);
  session.fire("countdown", { seconds, timer });
  document.querySelectorAll(".clock").forEach((clock, number) => {
    const seat = state.seats[number];
    const [own, whole] = seat?.audience
      ? [seat.turn && state.audience?.vote?.deadline, state.timers.audience]
      : [seat?.turn?.deadline, state.timers.turn];
    /** @type {HTMLElement} */ (clock).style.setProperty("--left", String(own ? left(own, whole) / whole : 0));
  });
}

/** In words; empty when none are. @param {Session} session */
export function chipsOnTheirWay({ connection }) {
  return connection.unanswered
    .map((command) => (command.type === "add_chips" ? say("status.sending_chips", { amount: command.amount }) : ""))
    .join("");
}

/** @param {Session} session @param {SeatView} seat */
function ownStatus(session, seat) {
  const { state, move, mover } = session;
  if (mover.status !== undefined) return mover.status;
  if (session.bet.sending?.amount && session.trouble)
    return say("status.sending_bet", { amount: session.bet.sending.amount });
  if (session.trouble && chipsOnTheirWay(session)) return chipsOnTheirWay(session);
  if (session.trouble && session.connection.unanswered.some(stopsPlaying)) return say("bet.sending");
  if (seat.leaving && seat.net === null) return say("status.leaving");
  if (seat.turn && state.phase === "insurance")
    return say(isEvenMoney(state, seat) ? "status.even_money" : "status.insurance");
  if (seat.turn)
    return seat.hands.length > 1
      ? say("status.your_turn_on_hand", { number: seat.turn.hand + 1, hands: seat.hands.length })
      : say("status.your_turn");
  if (seat.upcoming_moves.length)
    return move.pickedAhead
      ? say(`status.will_${move.pickedAhead}`)
      : `${tableStatus(session)} · ${say("status.pick_ahead")}`;
  if (state.phase === "betting" && !hasBet(seat) && !seat.away && session.panel === "betting") {
    return say("status.place_bet", { low: state.rules.min_bet, high: state.rules.max_bet });
  }
  if (state.phase !== "result" || seat.net === null)
    return session.layout.showsEachSeat ? "" : waitingStatus(state, seat);
  return [netInWords(seat.net), !tookEvenMoney(state, seat) && reasonFor(seat)].filter(Boolean).join(" · ");
}

/** Where the seats are not on show to say it. @param {TableView} state @param {SeatView} seat */
function waitingStatus({ phase }, seat) {
  if (phase === "betting") return hasBet(seat) ? say("party.may_change_bet") : "";
  return seat.away || hasBet(seat) || seat.hands.length ? "" : say("party.next_deal");
}

/** Whether the line is about the player, which leaves it to others to say whom the table waits for. @param {Session} session */
export const isAboutPlayer = (session) =>
  Boolean(session.seat && (session.seat.turn || !session.state.paused) && ownStatus(session, session.seat));

/** The reason that a seat's hands share, unless a side bet or insurance has turned their result around. @param {SeatView} seat */
function reasonFor({ hands, net }) {
  const reasons = new Set(hands.filter((hand) => Math.sign(hand.net ?? 0) === Math.sign(net ?? 0)).map(outcomeReason));
  return reasons.size === 1 ? [...reasons][0] : "";
}

/** @param {Session} session */
function tableStatus({ state, names, isTv, ending, format, layout }) {
  const count = headcount(state).waiting;
  /** @param {(SeatView | null)[]} seats those that are shown @param {"bet" | "play"} deed */
  const waitingFor = (seats, deed) => {
    const [first] = seats;
    if (count !== 1 || !first) return say(`status.players_to_${deed}`, { count });
    if (first.audience) return say("status.audience_to_decide");
    return say(`status.name_to_${deed}`, { name: names.labelOf(first) });
  };
  if (format.endWords(state)) return format.endWords(state);
  // A TV has it on the felt, and a party in its news.
  if (state.phase === "result") return isTv || !layout.showsEachSeat ? "" : headlineInWords(ending.headline);
  if (!state.seats.some(Boolean)) return say("status.no_players");
  if (state.phase === "betting") return count ? waitingFor(yetToBet(state), "bet") : say("status.no_bet");
  const deciding = state.seats.filter((seat) => seat?.turn);
  if (count)
    return `${state.phase === "insurance" ? `${say("status.insurance")} ` : ""}${waitingFor(deciding, "play")}`;
  // The layout's news says it.
  if (!layout.showsEachSeat) return "";
  return state.dealer.cards[1] ? say("status.dealer_plays") : say("status.dealing");
}
