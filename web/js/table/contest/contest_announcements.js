// A contest's news: its first and last rounds, called across the felt, forfeits, and one's place for a screen reader.

import { byId, make, setText } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";
import { announce } from "../notices/announcements.js";
import { isLastRound, roundWords, standingWords } from "./contest_wording.js";

/** @import {Session} from "../state/session.js" */
/** @import {Contest} from "./contest.js" */

const CALL_MS = 2400;

/** @param {Session} session @param {Contest} contest */
export function announceTheContest(session, { told }) {
  const banner = make("p", "contest-call");
  banner.setAttribute("aria-hidden", "true");

  /** @param {string} words */
  function call(words) {
    session.drama?.stopLookingBack();
    announce(words);
    session.speaker.play("turn");
    setText(byId("felt").appendChild(banner), words);
    clearTimeout(told.callEnding);
    told.callEnding = setTimeout(() => banner.remove(), CALL_MS);
  }

  session.on("event", ({ event, after, animated }) => {
    const isOwn = "seat" in event && event.seat === session.seatNumber;
    if (event.type === "forfeit" && isOwn) session.toast.show(say("contest.forfeit", { amount: event.amount }));
    if (event.type === "sealed" && animated && session.state.phase === "betting" && (isOwn || !session.isParty))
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
    if (state.phase !== "betting") banner.remove();
    else if (told.call !== (told.call = isRunning && isLastRound(state) ? say("contest.last_round") : "") && told.call)
      call(told.call);
    if (
      !isRunning ||
      state.phase !== "betting" ||
      told.standing === (told.standing = `${state.round} ${state.contest?.played}`)
    )
      return;
    const { place, gap } = standingWords(state, seat?.player, names);
    announce(
      [roundWords(state), place, gap]
        .filter(Boolean)
        .map((news) => say("party.spoken", { news }))
        .join(" "),
    );
  });
}
