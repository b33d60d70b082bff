// Equal chips, a set number of rounds, and a winner. Its screens come on demand, from `format_screens.js`.

import { say } from "../../../shared/wording/words.js";
import { drawContestStandings } from "./contest_standings.js";

/** @import {Format} from "../../state/ways_to_play.js" */

/** @type {Format} */
export const CONTEST_FORMAT = {
  isForMoney: false,
  sealsBets: true,
  hasScoreboard: true,
  isOut: ({ rules }, { bet, stack }) => !bet && stack < rules.min_bet,
  onlyLooksOn({ state, stage }, { hands, bet, stack }) {
    const mayBet = state.contest?.status === "running" && stack + bet >= state.rules.min_bet;
    return stage.isUp || (!hands.length && !mayBet);
  },
  allowsRuleChanges: ({ contest }) => contest?.status !== "running",
  standingsOf: ({ contest }) => contest,
  drawStandings: drawContestStandings,
  joinWords: () => say("join.contest"),
  lessonWords: () => say("lesson.bet.contest"),
  bettingWords: ({ contest }) =>
    say(contest && contest.played + 1 === contest.rounds ? "room.place_last_bets" : "room.place_bets"),
  endWords: ({ contest }) => (contest?.status === "finished" ? say("status.contest_over") : ""),
};
