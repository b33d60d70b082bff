// Equal chips, a set number of rounds, and a winner. Its screens come on demand, from `format_screens.js`.

import { say } from "../../../shared/wording/words.js";
import { drawContestStandings } from "./contest_standings.js";

/** @import {Format} from "../../state/ways_to_play.js" */

/** @type {Format} */
export const CONTEST_FORMAT = {
  isForMoney: false,
  sealsBets: true,
  hasScoreboard: true,
  onlyLooksOn({ state, stage }, { hands, bet, stack, away }) {
    const status = state.contest?.status;
    if (away && status !== "finished") return false;
    return stage.isUp || (!hands.length && (status !== "running" || stack + bet < state.rules.min_bet));
  },
  allowsChart: ({ contest }) => contest?.status !== "running" || contest.hints,
  allowsRuleChanges: ({ contest }) => contest?.status !== "running",
  standingsOf: ({ contest }) => contest,
  drawStandings: drawContestStandings,
  joinWords: () => say("join.contest"),
  lessonWords: () => say("lesson.bet.contest"),
  bettingWords: ({ contest }) =>
    say(contest && contest.played + 1 === contest.rounds ? "room.place_last_bets" : "room.place_bets"),
  endWords: ({ contest }) => (contest?.status === "finished" ? say("status.contest_over") : ""),
};
