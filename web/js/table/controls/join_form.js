// Taking a seat, or queueing for one: a name, if the browser has none yet, and a buy-in.

import { dollars, readDollars, wholeDollars } from "../../shared/amounts.js";
import { buttonById, byId, inputById, onSubmit, setText } from "../../shared/dom.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const BETS_IN_A_BUY_IN = 50;
const STARTING_BANKROLL = 1_000_000;

/** @param {TableView} state @param {number} bankroll */
export function usualBuyIn(state, bankroll) {
  return Math.max(state.smallest_buy_in, Math.min(state.rules.min_bet * BETS_IN_A_BUY_IN, wholeDollars(bankroll)));
}

/** @param {Session} session */
function mustQueue({ state, placeInQueue }) {
  if (state.phase === "betting" && !state.queue.length && state.seats.some((seat) => seat?.bot)) return false;
  return (placeInQueue < 0 ? state.queue.length : placeInQueue) >= state.seats.filter((seat) => !seat).length;
}

/** @param {Session} session @returns {(state: TableView) => void} what draws the form and the place in the queue */
export function setUpJoining(session) {
  const buyIn = inputById("buy-in");
  const { joining } = session;
  buyIn.addEventListener("input", () => (joining.buyInEdited = true));
  buyIn.addEventListener("focus", () => buyIn.select());

  const usual = (/** @type {TableView} */ state) => usualBuyIn(state, session.me?.bankroll ?? STARTING_BANKROLL);
  const sit = async () => session.send({ type: "sit", buy_in: joining.buyInEdited ? readDollars(buyIn.value) : usual(session.state) });
  async function join() {
    readDollars(buyIn.value);
    if (!session.taps.admit()) return;
    await session.introduce(inputById("name").value);
    await (mustQueue(session) ? session.send({ type: "queue" }) : sit());
  }
  onSubmit(byId("joining"), join, session.toast.show);
  byId("leave-queue").addEventListener("click", () => session.taps.admit() && session.send({ type: "queue", waiting: false }).catch(session.toast.showError));

  // Not in the drawing, which stops in a hidden tab.
  session.on("change", () => {
    const heldUntil = session.state.queue[session.placeInQueue]?.held_until;
    if (!heldUntil || heldUntil === joining.takenUp || session.watchOnly) return;
    joining.takenUp = heldUntil;
    session.speaker.play("turn");
    sit().catch(session.toast.showError);
  });

  return (state) => {
    const shutOut = state.locked && state.host !== session.me?.id;
    byId("name-field").hidden = Boolean(session.me);
    buttonById("sit").disabled = shutOut;
    setText(byId("sit"), shutOut ? "The table is locked" : mustQueue(session) ? "Queue for a seat" : "Sit down");
    const place = session.placeInQueue;
    setText(byId("queue-place"), `${place ? `You are number ${place + 1} in the queue` : "You are next"}. Keep this page open.`);
    if (!joining.buyInEdited && buyIn.value !== dollars(usual(state))) buyIn.value = dollars(usual(state));
  };
}
