// Taking a seat, or queueing for one: a name, if the browser has none yet, and a buy-in.

import { dollars, readDollars, wholeDollars } from "../../shared/amounts.js";
import { buttonById, byId, inputById, onSubmit, setText } from "../../shared/dom.js";
import { playSound } from "../notices/sound.js";
import { toast, toastError } from "../notices/toast.js";
import { isFreshTap } from "../state/player_input.js";

/** @import {State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

const BETS_IN_A_BUY_IN = 50;
const STARTING_BANKROLL = 1_000_000;

/** @param {State} state @param {number} bankroll */
export function usualBuyIn(state, bankroll) {
  return Math.max(state.smallest_buy_in, Math.min(state.rules.min_bet * BETS_IN_A_BUY_IN, wholeDollars(bankroll)));
}

/** The viewer's place in the queue, from 0, or -1. @param {Session} session */
export const placeInQueue = ({ state, me }) => state?.queue.findIndex((waiting) => waiting.player === me?.id) ?? -1;

/** @param {Session} session */
function mustQueue(session) {
  const { state } = session;
  const ahead = placeInQueue(session) < 0 ? state?.queue.length : placeInQueue(session);
  if (state?.phase === "betting" && !state.queue.length && state.seats.some((seat) => seat?.bot)) return false;
  return (ahead ?? 0) >= (state?.seats.filter((seat) => !seat).length ?? 0);
}

/** @param {Session} session @returns {(state: State) => void} what draws the form and the place in the queue */
export function setUpJoining(session) {
  const buyIn = inputById("buy-in");
  let edited = false;
  buyIn.addEventListener("input", () => (edited = true));
  buyIn.addEventListener("focus", () => buyIn.select());

  const usual = (/** @type {State} */ state) => usualBuyIn(state, session.me?.bankroll ?? STARTING_BANKROLL);
  const sit = async () => session.send({ type: "sit", buy_in: edited || !session.state ? readDollars(buyIn.value) : usual(session.state) });
  async function join() {
    readDollars(buyIn.value);
    if (!isFreshTap()) return;
    await session.introduce(inputById("name").value);
    await (mustQueue(session) ? session.send({ type: "queue" }) : sit());
  }
  onSubmit(byId("joining"), join, toast);
  byId("leave-queue").addEventListener("click", () => isFreshTap() && session.send({ type: "queue", waiting: false }).catch(toastError));

  // Not in the drawing, which stops in a hidden tab.
  let takenUp = 0;
  session.on("change", () => {
    const heldUntil = session.state?.queue[placeInQueue(session)]?.held_until;
    if (!heldUntil || heldUntil === takenUp || session.watchOnly) return;
    takenUp = heldUntil;
    playSound("turn");
    sit().catch(toastError);
  });

  return (state) => {
    const shutOut = state.locked && state.host !== session.me?.id;
    byId("name-field").hidden = Boolean(session.me);
    buttonById("sit").disabled = shutOut;
    setText(byId("sit"), shutOut ? "The table is locked" : mustQueue(session) ? "Queue for a seat" : "Sit down");
    const place = placeInQueue(session);
    setText(byId("queue-place"), `${place ? `You are number ${place + 1} in the queue` : "You are next"}. Keep this page open.`);
    if (!edited && buyIn.value !== dollars(usual(state))) buyIn.value = dollars(usual(state));
  };
}
