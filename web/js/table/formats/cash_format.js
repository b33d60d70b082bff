// Play for chips that come from each player's bankroll, for as long as they like.

import { say } from "../../shared/wording/words.js";

/** @import {Format} from "../state/ways_to_play.js" */

/** @type {Format} */
export const CASH_FORMAT = {
  isForMoney: true,
  sealsBets: false,
  hasScoreboard: false,
  onlyLooksOn: () => false,
  allowsRuleChanges: () => true,
  allowsChart: () => true,
  standingsOf: () => null,
  joinWords: () => say("join.sit"),
  lessonWords: () => "",
  bettingWords: () => say("room.place_bets"),
  endWords: () => "",
};
