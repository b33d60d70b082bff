// Noting down the commitments and the cards as the server tells of them. What is noted first is never replaced.

import { without } from "./verify_shoe.js";

/** @import {PlayEvent, SealView, TableView} from "../../shared/protocol.js" */
/** @import {ShoeLog, SeenRound} from "./shoe_log.js" */

/** Says whether it has caught the server out. @param {ShoeLog} log @param {TableView} state @param {PlayEvent[]} events those that led to it */
export function recordSeen(log, state, events) {
  for (const seal of [state.seal, state.next_seal]) if (seal) noteSeal(log, seal, state.round);
  if (!state.dealer.cards.length) return false;
  let caught = false;
  log.amend(state.next_seal.shoe - 1, ({ rounds, verdict }) => {
    if (!verdict) return noteCards((rounds[state.round] ??= { decks: state.rules.decks, drawn: {}, held: {}, nets: {} }), state, events);
    caught = !verdict.fault && state.round > verdict.lastRound;
    if (caught) verdict.fault = `Round ${state.round} was dealt from it after its secret was out.`;
  });
  return caught;
}

/** @param {ShoeLog} log @param {SealView} seal @param {number} round */
function noteSeal(log, { shoe, commitment, fixed, parts }, round) {
  const entry = log.read(shoe) ?? { at: Date.now(), round, commitment, pledges: null, revealed: [], own: {}, rounds: {}, verdict: null };
  if (fixed) entry.pledges ??= parts.map((part) => part.pledge);
  for (const { pledge, revealed } of parts) if (revealed && !entry.revealed.includes(pledge)) entry.revealed.push(pledge);
  log.write(shoe, entry);
}

/** @param {SeenRound} seen @param {TableView} state @param {PlayEvent[]} events */
function noteCards(seen, state, events) {
  /** @type {Record<string, (string | null)[]>} */
  const held = { dealer: state.dealer.cards };
  state.seats.forEach((seat, number) => {
    if (!seat?.hands.length) return;
    held[number] = seat.hands.flatMap((hand) => hand.cards);
    if (seat.net !== null) seen.nets[number] ??= seat.net;
  });
  for (const [holder, cards] of Object.entries(held)) {
    const before = (seen.held[holder] ??= []);
    before.push(...without(cards.flatMap((card) => card ?? []), before));
  }

  const draws = events.filter((event) => event.type === "card" || event.type === "dealer_card");
  const drawnBefore = Object.values(held).flat().length - draws.length;
  for (const [place, { card }] of draws.entries()) if (card) seen.drawn[drawnBefore + place] ??= card;
  // The hole card is the last of the deal.
  for (const event of events) if (event.type === "reveal") seen.drawn[2 * Object.keys(held).length - 1] ??= event.card;
}
