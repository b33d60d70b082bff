// A contest's news: its first and last rounds, called across the felt, forfeits, and one's place for a screen reader.

import { byId, make, setText } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";
import { announce } from "../../notices/announcements.js";
import { isLastRound, roundWords, standingWords } from "./contest_wording.js";

/** @import {Session} from "../../state/session.js" */

const CALL_MS = 2400;

/** @param {Session} session  */
export function announceTheContest(session) {
  /** What has been announced, and the timer that ends the call across the felt. */
  const told = { isLastRound: false, standing: "", callEnding: 0 };
  const banner = make("p", { className: "contest-call", "aria-hidden": "true" });

  /** @param {string} words */
  function call(words) {
    session.ending.stopLookingBack();
    announce(words);
    session.speaker.play("turn");
    setText(byId("felt").appendChild(banner), words);
    clearTimeout(told.callEnding);
    told.callEnding = setTimeout(() => banner.remove(), CALL_MS);
  }

  session.on("event", ({ event, after, animated }) => {
    const isOwn = "seat" in event && event.seat === session.seatNumber;
    if (event.type === "forfeit" && isOwn) session.toast.show(say("contest.forfeit", { amount: event.amount }));
    if (
      event.type === "sealed" &&
      animated &&
      session.state.phase === "betting" &&
      (isOwn || session.layout.showsEachSeat)
    )
      session.speaker.play("chips");
    if (event.type !== "contest") return;
    if (event.status === "running" && !isLastRound(after)) call(say("contest.go"));
    if (event.status === null && !session.isTv) session.toast.show(say("contest.cash_again"));
    if (event.status === "lobby" && !session.state.contest && session.seat) session.toast.show(say("contest.is_next"));
  });

  session.on("change", () => {
    const { state, seat, names } = session;
    const isRunning = state.contest?.status === "running";
    // A card is never covered while it matters.
    if (state.phase !== "betting") return banner.remove();
    const isLast = isRunning && isLastRound(state);
    if (isLast && !told.isLastRound) call(say("contest.last_round"));
    told.isLastRound = isLast;
    if (!isRunning || told.standing === (told.standing = `${state.round} ${state.contest?.played}`)) return;
    const { place, gap } = standingWords(state, seat?.player, names);
    const pieces = [roundWords(state), place, gap].filter(Boolean);
    announce(pieces.map((news) => say("party.spoken", { news })).join(" "));
  });
}
