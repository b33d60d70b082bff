// The room for a screen reader and the TV's speaker: a line for a beat and one for a result, however many play.

import { say } from "../../../shared/wording/words.js";
import { isCard } from "../../animation/apply_event.js";
import { moveLabel } from "../../controls/move_buttons.js";
import { announce } from "../../notices/announcements.js";
import { isParty } from "./party_layout.js";
import { beatShares, boxesInWords, resultShares, sharesInWords, situation } from "./room_wording.js";

/** @import {Session} from "../../state/session.js" */
/** @import {Party} from "./party.js" */

// A hundred bets within seconds would be a roar.
const CHIPS_APART_MS = 150;

/** @param {Session} session @param {Party} party */
export function announceTheRoom(session, party) {
  const { choice, told } = party;
  /** Whether this is the first telling. @param {keyof typeof told.last} subject @param {unknown} about */
  const isNew = (subject, about) => told.last[subject] !== (told.last[subject] = String(about));

  /** Once its moves are all in, which is by the next card or drawing. */
  function tellTheBeat() {
    const { round, last_beat } = session.state;
    const shares = last_beat && party.reading ? beatShares(session, party.reading) : [];
    if (shares.length && isNew("beat", [round, last_beat?.number]))
      announce(say("party.spoken", { news: sharesInWords(shares) }));
  }

  session.on("event", ({ event, animated }) => {
    if (!isParty(session)) return;
    if (isCard(event)) tellTheBeat();
    if (!session.isTv || !animated) return;
    if (event.type === "beat") session.speaker.play("turn");
    const isBet =
      event.type === "bet" ? event.amount > 0 : event.type === "sealed" && session.state.phase === "betting";
    if (!isBet || Date.now() - told.chipsAt < CHIPS_APART_MS) return;
    told.chipsAt = Date.now();
    session.speaker.play("chips");
  });

  session.on("change", () => {
    const { state, seat, ranking } = session;
    const room = party.reading;
    if (!isParty(session) || !room) return;
    tellTheBeat();
    if (isNew("choice", choice.move) && choice.move)
      announce(say("party.spoken_choice", { move: moveLabel(choice.move, state, seat) }));
    // A player hears their own cards, which are those of everyone on their box.
    const isFirstChoice = !state.last_beat && state.phase !== "betting" && room.awaited(state).count > 0;
    if (isFirstChoice && isNew("deal", [state.round, state.phase])) {
      boxesInWords(room.tallies(state)).forEach(announce);
      if (!seat) announce(situation(session, room));
    }
    if (state.phase === "result" && isNew("result", state.round)) {
      boxesInWords(room.tallies(state)).forEach(announce);
      announce(say("party.spoken", { news: sharesInWords(resultShares(session, room)) }));
    }
    const own = ranking?.rows.find(({ player }) => player === seat?.player);
    if (own && ranking?.isEarned && isNew("place", [own.place, own.score]))
      announce(say("party.spoken_place", { place: own.place, players: ranking.count, score: own.score }));
  });
}
