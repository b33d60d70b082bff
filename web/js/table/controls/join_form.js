// Taking a seat, or queueing for one: a name, if the browser has none yet, and a buy-in, where play is for money.

import { buttonById, byId, inputById, onSubmit, setText } from "../../shared/dom/dom.js";
import { readDollars } from "../../shared/input/typed_input.js";
import { carryName } from "../../shared/input/typed_name.js";
import { wholeDollars } from "../../shared/wording/amounts.js";
import { dollars, say } from "../../shared/wording/words.js";
import { headcount, isFull } from "../derived/headcount.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const BETS_IN_A_BUY_IN = 50;
export const STARTING_BANKROLL = 1_000_000;

/** The buy-in nearest to the one wanted that the table and the bankroll allow. @param {TableView} state @param {number} bankroll */
export function usualBuyIn({ rules, smallest_buy_in }, bankroll, wanted = rules.min_bet * BETS_IN_A_BUY_IN) {
  return Math.max(smallest_buy_in, Math.min(wanted, wholeDollars(bankroll), rules.max_buy_in ?? Infinity));
}

/** @param {Session} session */
function mustQueue({ state, placeInQueue, ways }) {
  const { seated, bots } = headcount(state);
  // A bot gives way, but not the audience.
  if (state.phase === "betting" && !state.queue.length && bots > (state.audience ? 1 : 0)) return false;
  // If a smaller layout is coming, some seats are empty but not free.
  const seats = Math.min(state.seats.length, ways.layoutFor({ rules: state.next_rules ?? state.rules }).mostSeats);
  return (placeInQueue < 0 ? state.queue.length : placeInQueue) >= seats - seated;
}

/** @param {Session} session @returns {(state: TableView) => void} what draws the form and the place in the queue */
export function setUpJoining(session) {
  const buyIn = inputById("buy-in");
  const { joining } = session;
  buyIn.addEventListener("input", () => (joining.buyInEdited = true));
  buyIn.addEventListener("focus", () => buyIn.select());

  const usual = (/** @type {TableView} */ state) => usualBuyIn(state, session.me?.bankroll ?? STARTING_BANKROLL);
  async function join() {
    const buy_in =
      joining.buyInEdited && session.format.isForMoney ? readDollars(buyIn.value, "buy_in") : usual(session.state);
    if (!session.taps.admit()) return;
    await session.introduce(inputById("name").value);
    // A regular may have come back to a seat that is still theirs.
    if (session.ownSeat) return;
    // Not awaited: while the link is down, the player may correct the buy-in.
    session.send({ type: mustQueue(session) ? "queue" : "sit", buy_in }).catch(session.toast.showError);
  }
  onSubmit(byId("joining"), join, session.toast.show);
  carryName(inputById("name"));
  session.on("signedOut", () => (inputById("name").value = inputById("chat-name").value = ""));
  byId("leave-queue").addEventListener("click", () => {
    if (!session.taps.admit()) return;
    session.seatNews.expectLeaving();
    session.send({ type: "queue", waiting: false }).catch(session.toast.showError);
  });

  // Not in the drawing, which stops in a hidden tab.
  session.on("change", () => {
    const { state, me, seatNews } = session;
    const waiting = seatNews.missedSeating ?? state.queue[session.placeInQueue];
    const isDue = seatNews.missedSeating || (waiting?.held_until && waiting.held_until !== joining.takenUp);
    if (!isDue || !session.plays || !me) return;
    joining.takenUp = waiting.held_until ?? 0;
    seatNews.missedSeating = null;
    session.speaker.play("turn");
    // The bankroll or the table's smallest buy-in may have changed during the wait.
    const buy_in = usualBuyIn(state, me.bankroll, waiting.buy_in ?? undefined);
    session.send({ type: "sit", buy_in }).catch(session.toast.showError);
  });

  return (state) => {
    const isBanned = state.banned.includes(session.me?.id ?? "");
    // Nobody leaves a party to make room, and its host has the game to run.
    const hostsOnly = session.layout.seatsTheQueue && isFull(state) && say("lobby.party_full");
    const shutOut = isBanned ? say("join.banned") : session.mayHost ? hostsOnly : state.locked && say("join.locked");
    byId("name-field").hidden = !session.needsName;
    buttonById("sit").disabled = Boolean(shutOut);
    setText(byId("sit"), shutOut || (mustQueue(session) ? say("join.queue") : session.format.joinWords()));
    const place = session.placeInQueue;
    setText(byId("queue-place"), place ? say("join.place", { number: place + 1 }) : say("join.next"));
    if (!joining.buyInEdited && buyIn.value !== dollars(usual(state))) buyIn.value = dollars(usual(state));
  };
}
