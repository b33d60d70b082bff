// Taking a seat: a name, if the browser has none yet, and a buy-in.

import { request } from "../api.js";
import { buttonById, byId, inputById, onSubmit } from "../dom.js";
import { dollars, readDollars, wholeDollars } from "../money.js";
import { isFreshTap } from "./taps.js";
import { toast } from "./toast.js";

/** @import {Session} from "./session.js" */
/** @import {State} from "../types.js" */

const BETS_IN_A_BUY_IN = 50;
const STARTING_BANKROLL = 1_000_000;

/** @param {State} state @param {number} bankroll */
export function usualBuyIn(state, bankroll) {
  return Math.max(state.smallest_buy_in, Math.min(state.rules.min_bet * BETS_IN_A_BUY_IN, wholeDollars(bankroll)));
}

/** @param {Session} session @returns {(state: State) => void} what draws the form */
export function setUpJoining(session) {
  const buyIn = inputById("buy-in");
  let edited = false;
  buyIn.addEventListener("input", () => (edited = true));
  buyIn.addEventListener("focus", () => buyIn.select());

  const sit = async () => {
    const buy_in = readDollars(buyIn.value);
    if (!isFreshTap()) return;
    if (!session.me) {
      session.me = (await request("api/players", { name: inputById("name").value })).player;
      session.connect();
    }
    await session.send({ type: "sit", buy_in });
  };
  onSubmit(byId("joining"), sit, toast);

  return (state) => {
    byId("name-field").hidden = Boolean(session.me);
    buttonById("sit").disabled = state.seats.every(Boolean);
    const usual = dollars(usualBuyIn(state, session.me?.bankroll ?? STARTING_BANKROLL));
    if (!edited && buyIn.value !== usual) buyIn.value = usual;
  };
}
