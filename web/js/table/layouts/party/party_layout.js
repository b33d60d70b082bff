// A crowd that is dealt one hand or picks from several, and shown by the choices that it makes. Its screens come on demand, from `party.js`.

import { say } from "../../../shared/wording/words.js";
import { loneWinners, roundHeadline } from "../../derived/round_headline.js";
import { byBet } from "../../derived/stakes.js";
import { asCrowd } from "../crowd/crowd_layout.js";
import { paceBeats } from "./beat_pacing.js";

/** @import {Session} from "../../state/session.js" */
/** @import {Layout} from "../../state/ways_to_play.js" */

/** @type {Layout} */
const PARTY_LAYOUT = {
  mostSeats: Infinity,
  mostHands: 4,
  sharesCards: true,
  showsEachSeat: false,
  showsEveryone: true,
  hasBoards: false,
  seatsTheQueue: true,
  roundsAPage: 10,
  shoeWaitMs: 50,
  pace: paceBeats,
  headline: (state, names) => roundHeadline(state, names, PARTY_LAYOUT),
  loneWinners,
  biggestBets: byBet,
  lessonWords: () => say("lesson.aim.party"),
  lobbyWords: () => say("lobby.party_pitch"),
  deckAdvice: (players) => say("host.deck_advice_party", { players }),
};

/** @param {number} boxes @returns {Layout} */
const withBoxes = (boxes) => ({
  ...PARTY_LAYOUT,
  mostHands: boxes * PARTY_LAYOUT.mostHands,
  lessonWords: () => say("box.lesson", { boxes }),
  lobbyWords: () => say("box.lobby_pitch", { boxes }),
});
const BY_BOXES = [PARTY_LAYOUT, withBoxes(2), withBoxes(3)];
const CROWDS = BY_BOXES.map(asCrowd);

/** @param {number} boxes @param {boolean} isLarge */
export const partyLayout = (boxes, isLarge) => (isLarge ? CROWDS : BY_BOXES)[boxes - 1];

/** @param {Session} session */
export const isLargeParty = ({ layout }) => CROWDS.includes(layout);

/** Of any size. @param {Session} session */
export const isParty = (session) => BY_BOXES.includes(session.layout) || isLargeParty(session);
