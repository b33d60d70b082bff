// A contest's news as bets open: its first and last rounds and its limits, and one's place for a screen reader.

import { byId, make } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";
import { headlineInWords } from "../../derived/round_headline.js";
import { announce } from "../../notices/announcements.js";
import {
  isLastRound,
  limitsWords,
  nextLimitsWords,
  ownTeamWords,
  roundWords,
  standingWords,
} from "./contest_wording.js";
import { whatSecondNeeds } from "./last_round.js";

/** @import {TableView} from "../../../shared/protocol.js" */
/** @import {RoundHeadline} from "../../derived/round_headline.js" */
/** @import {Session} from "../../state/session.js" */

const CALL_MS = 2400;

/** What is called as a round's betting opens: a headline, if it has one, and any news of the limits. @param {TableView} state */
function callsFor(state) {
  const played = state.contest?.played ?? 0;
  const isRising = (state.contest?.next_level?.min_bet ?? 0) > state.rules.min_bet;
  const isNewLevel = state.contest?.levels.some(({ round }) => round === played + 1);
  const warning = isRising && !isNewLevel ? say("contest.limits_rise") : "";
  const headline = isLastRound(state) ? say("contest.last_round") : played ? warning : say("contest.go");
  return [headline, isNewLevel ? limitsWords(state.rules) : "", nextLimitsWords(state)].filter(Boolean);
}

/** For a screen that has a headline, until the deal. @param {Session} session @returns {RoundHeadline | null} */
function previewOf({ state, names }) {
  const { contest, phase } = state;
  if (contest?.status !== "running" || phase !== "betting") return null;
  const hasRisen =
    state.rules.min_bet > (contest.levels.filter(({ round }) => round <= contest.played).at(-1)?.min_bet ?? Infinity);
  const title = isLastRound(state)
    ? say("contest.last_round")
    : contest.played
      ? hasRisen && say("contest.limits_up")
      : say("contest.go");
  return (
    whatSecondNeeds(state, names) ??
    (title ? { title, line: limitsWords(state.rules), star: null, moment: "story" } : null)
  );
}

/** @param {Session} session  */
export function announceTheContest(session) {
  /** What has been announced, and the timer that ends the call across the felt. */
  const told = { standing: "", callEnding: 0 };
  const banner = make("p", { className: "contest-call", "aria-hidden": "true" });

  session.ending.preview = () => previewOf(session);

  /** Over the dealer, who has no cards in play. A TV has it in its headline instead. @param {string[]} lines */
  function call(lines) {
    lines.forEach(announce);
    session.speaker.play(session.isTv && !session.state.contest?.played ? "start" : "turn");
    if (session.isTv) return;
    byId("felt")
      .appendChild(banner)
      .replaceChildren(...lines.map((line) => make("span", "", line)));
    clearTimeout(told.callEnding);
    told.callEnding = setTimeout(() => banner.remove(), CALL_MS);
  }

  session.on("event", ({ event, after, animated }) => {
    const isOwn = "seat" in event && event.seat === session.seatNumber;
    if (
      event.type === "sealed" &&
      animated &&
      session.state.phase === "betting" &&
      (isOwn || session.layout.showsEachSeat)
    )
      session.speaker.play("chips");
    if (event.type !== "contest") return;
    const team = after.seats[session.seatNumber]?.team;
    if (event.status === "running" && after.contest && team !== undefined)
      session.toast.show(ownTeamWords(after.contest, team));
    if (event.status === null && !session.isTv) session.toast.show(say("contest.cash_again"));
    if (event.status === "lobby" && !session.state.contest && session.ownSeat)
      session.toast.show(say("contest.is_next"));
  });

  session.on("change", () => {
    const { state, seat, names } = session;
    const isRunning = state.contest?.status === "running";
    // A card is never covered while it matters.
    if (state.phase !== "betting") return banner.remove();
    if (!isRunning || told.standing === (told.standing = `${state.game} ${state.contest?.played}`)) return;
    const calls = callsFor(state);
    if (calls.length) call(calls);
    const needs = whatSecondNeeds(state, names, seat?.player);
    if (needs) announce(headlineInWords(needs));
    const { place, gap } = standingWords(state, seat?.player, names);
    const pieces = [roundWords(state), place, gap].filter(Boolean);
    announce(pieces.map((news) => say("party.spoken", { news })).join(" "));
  });
}
