// Building a bet from chips, in the page, and sending it with one button.

import { chipLabel, chipsFor } from "../../shared/cards/chips.js";
import { buttonById, byId, drawList, inputById, make, onSubmit, setText } from "../../shared/dom/dom.js";
import { readDollars } from "../../shared/input/typed_input.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { say } from "../../shared/wording/words.js";
import { chipsToBet, hasBet, sumOf } from "../derived/stakes.js";
import { stakesOf } from "../state/player_input.js";

/** @import {SeatView, TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @param {Session} session @returns {(state: TableView, seat: SeatView) => void} what draws the form */
export function setUpBetting(session) {
  const field = inputById("bet-amount");
  const { bet: draft, boxPick, onScreen, ownRandomness } = session;

  const sideBets = () => (session.seat ? draft.sideBets(session.state, session.seat) : {});

  /** @param {number} cents @param {Record<string, number>} side */
  function setDraft(cents, side = draft.side) {
    const [{ state }, { seat }] = [session, session.mover];
    if (!seat) return;
    const chips = chipsToBet(seat);
    const most = Math.min(state.rules.max_bet, chips);
    if (cents > most)
      session.toast.show(most === chips ? say("bet.all_you_have", { chips }) : say("bet.largest", { largest: most }));
    [draft.cents, draft.side] = [Math.min(cents, most), side];
    session.changed();
  }

  /** Ask for a bet in place of any that is still on its way. @param {number} amount @param {Record<string, number>} side */
  async function sendBet(amount, side = sideBets()) {
    const { state, seat, mover } = session;
    const box = amount && seat ? boxPick.boxFor(state, seat) : undefined;
    const [round, asked] = [state.round, (draft.sending = { amount, side, box })];
    const bet = /** @type {const} */ ({
      type: "bet",
      round,
      amount,
      side: amount && sumOf(side) ? side : undefined,
      box,
    });
    session.connection.dropOverruledBy(bet);
    session.changed();
    try {
      await ownRandomness.whenSent();
      if (draft.sending === asked) await mover.send(bet);
    } catch (error) {
      if (draft.sending === asked) session.toast.showError(withDealtBet(error, round));
    }
    if (draft.sending === asked) draft.sending = null;
    session.changed();
  }

  /** An earlier bet may have got through first. @param {unknown} error @param {number} round */
  function withDealtBet(error, round) {
    const dealt = session.latest.round === round && session.latest.seats[session.seatNumber]?.bet;
    return error instanceof Refusal && error.code === "wrong_phase" && dealt
      ? new Refusal("bet_already_dealt", undefined, { amount: dealt })
      : error;
  }

  /** @param {number} place */
  function makeChipButton(place) {
    const onclick = () => setDraft(draft.cents + onScreen.chips[place] * 100);
    return make("button", { className: "chip", type: "button", "aria-keyshortcuts": String(place + 1), onclick });
  }

  session.on("change", () => {
    const { seat, panel } = session.mover;
    if (!seat || seat.away) draft.empty();
    else if (panel === "betting") draft.follow(session.state, seat);
    if (seat && !draft.sending) boxPick.follow(seat);
    if (field.value !== draft.text) field.value = draft.text;
  });
  // A bet that is placed or on its way moves to the new hand as it is, whatever has been typed since.
  session.on("boxPicked", (box) => {
    const { seat } = session.mover;
    const made = draft.sending ?? (seat && { amount: seat.bet, side: seat.side, box: seat.box });
    boxPick.set(box);
    if (made?.amount && made.box !== box) sendBet(made.amount, made.side);
    session.changed();
  });
  session.on("event", ({ event }) => {
    if ((event.type === "timeout" || event.type === "forfeit") && event.seat === session.seatNumber) draft.empty();
  });
  // Alone at a new table, one's bet is the deal, so the first touch of a chip is the only notice.
  for (const touch of ["pointerdown", "focusin", "click"])
    byId("betting").addEventListener(touch, () => ownRandomness.expectBet());
  field.addEventListener("input", () => {
    draft.text = field.value;
    session.changed();
  });
  field.addEventListener("focus", () => field.select());
  byId("double-bet").addEventListener("click", () => {
    const doubled = Object.entries(sideBets()).map(([name, amount]) => [name, amount * 2]);
    setDraft(draft.cents * 2, Object.fromEntries(doubled));
  });
  byId("rebet").addEventListener("click", () => setDraft(draft.previous, draft.previousSide));
  byId("clear-bet").addEventListener("click", () => {
    setDraft(0, {});
    if (hasBet(session.mover.seat) || draft.sending) sendBet(0);
  });
  async function submit() {
    const amount = readDollars(draft.text, "bet");
    // Not awaited: while the link is down, the player may change their mind.
    if (session.taps.admit()) sendBet(amount);
  }
  onSubmit(byId("betting"), submit, session.toast.show);

  return (state, seat) => {
    onScreen.chips = chipsFor(state.rules);
    drawList(byId("chips"), onScreen.chips, makeChipButton, (chip, value) => {
      chip.dataset.dollars = String(value);
      setText(chip, chipLabel(value));
    });
    const side = sideBets();
    const stakes = stakesOf(draft.cents, side);
    const sending = draft.sending !== null && stakesOf(draft.sending.amount, draft.sending.side) === stakes;
    const placed = seat.bet > 0 && stakesOf(seat.bet, seat.side) === stakes && !draft.sending;
    const label = session.mover.betLabel({ amount: draft.cents, side: sumOf(side), isPlaced: placed });
    setText(byId("send-bet"), sending ? say("bet.sending") : label);
    buttonById("send-bet").disabled = sending || placed || !draft.text.trim() || !session.mover.takesBets;
    buttonById("rebet").disabled = !draft.previous;
    buttonById("double-bet").disabled = !draft.cents;
    buttonById("clear-bet").disabled = !draft.text && !sumOf(side) && !hasBet(seat) && !draft.sending?.amount;
  };
}
