// Up to seven players, each in a seat on the felt with cards of their own.

import { say } from "../../../shared/wording/words.js";
import { roundHeadline } from "../../derived/round_headline.js";
import { byBet } from "../../derived/stakes.js";

/** @import {Layout} from "../../state/ways_to_play.js" */

/** @type {Layout} */
export const FELT_LAYOUT = {
  mostSeats: 7,
  mostHands: 7,
  sharesCards: false,
  showsEachSeat: true,
  showsEveryone: true,
  hasBoards: true,
  seatsTheQueue: false,
  shoeWaitMs: 0,
  pace: (steps) => steps,
  headline: (state, names) => roundHeadline(state, names, FELT_LAYOUT),
  loneWinners: () => [],
  biggestBets: byBet,
  lessonWords: () => say("lesson.aim.tie"),
  lobbyWords: () => say("lobby.pitch"),
  deckAdvice: (players) => say("host.deck_advice", { players }),
};
