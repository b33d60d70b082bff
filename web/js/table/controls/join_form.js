// Taking a seat, or queueing for one: a name, if the browser has none yet, and a buy-in, which a contest ignores.

import { wholeDollars } from "../../shared/amounts.js";
import { buttonById, byId, inputById, onSubmit, setText } from "../../shared/dom.js";
import { readDollars } from "../../shared/typed_input.js";
import { carryName } from "../../shared/typed_name.js";
import { dollars, say } from "../../shared/wording/words.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const BETS_IN_A_BUY_IN = 50;
export const STARTING_BANKROLL = 1_000_000;
const SEATS_AT_A_TABLE = 7;

/** @param {TableView} state @param {number} bankroll */
export function usualBuyIn(state, bankroll) {
  return Math.max(
    state.smallest_buy_in,
    Math.min(state.rules.min_bet * BETS_IN_A_BUY_IN, wholeDollars(bankroll), state.rules.max_buy_in ?? Infinity),
  );
}

/** @param {Session} session */
function mustQueue({ state, placeInQueue }) {
  if (state.phase === "betting" && !state.queue.length && state.seats.some((seat) => seat?.bot)) return false;
  // A party that is about to end has seats that are empty, but not free.
  const seats = state.next_rules && state.next_rules.turn_order !== "party" ? SEATS_AT_A_TABLE : state.seats.length;
  return (placeInQueue < 0 ? state.queue.length : placeInQueue) >= seats - state.seats.filter(Boolean).length;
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
      joining.buyInEdited && !session.state.contest ? readDollars(buyIn.value, "buy_in") : usual(session.state);
    if (!session.taps.admit()) return;
    await session.introduce(inputById("name").value);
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
    const waiting = seatNews.sleptThroughParty ?? state.queue[session.placeInQueue];
    const isDue = seatNews.sleptThroughParty || (waiting?.held_until && waiting.held_until !== joining.takenUp);
    if (!isDue || !session.plays || !me) return;
    joining.takenUp = waiting.held_until ?? 0;
    seatNews.sleptThroughParty = null;
    session.speaker.play("turn");
    // The bankroll or the table's smallest buy-in may have changed during the wait.
    const buy_in = Math.max(
      state.smallest_buy_in,
      Math.min(waiting.buy_in ?? usual(state), wholeDollars(me.bankroll), state.rules.max_buy_in ?? Infinity),
    );
    session.send({ type: "sit", buy_in }).catch(session.toast.showError);
  });

  return (state) => {
    const isBanned = state.banned.includes(session.me?.id ?? "");
    const shutOut = isBanned ? say("join.banned") : state.locked && !session.mayHost && say("join.locked");
    byId("name-field").hidden = !session.needsName;
    buttonById("sit").disabled = Boolean(shutOut);
    setText(
      byId("sit"),
      shutOut || (mustQueue(session) ? say("join.queue") : state.contest ? say("join.contest") : say("join.sit")),
    );
    const place = session.placeInQueue;
    setText(byId("queue-place"), place ? say("join.place", { number: place + 1 }) : say("join.next"));
    if (!joining.buyInEdited && buyIn.value !== dollars(usual(state))) buyIn.value = dollars(usual(state));
  };
}
