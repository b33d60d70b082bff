// A crowd that is dealt one hand, and shown by the choices that it makes. Its screens come on demand, from `party.js`.

import { say } from "../../../shared/wording/words.js";
import { paceBeats } from "./beat_pacing.js";

/** @import {Session} from "../../state/session.js" */
/** @import {Layout} from "../../state/ways_to_play.js" */

/** @type {Layout} */
export const PARTY_LAYOUT = {
  mostSeats: Infinity,
  mostHands: 4,
  sharesCards: true,
  showsEachSeat: false,
  hasBoards: false,
  seatsTheQueue: true,
  roundsAPage: 10,
  shoeWaitMs: 50,
  pace: paceBeats,
  lessonWords: () => say("lesson.aim.party"),
  lobbyWords: () => say("lobby.party_pitch"),
  deckAdvice: (players) => say("host.deck_advice_party", { players }),
};

/** @param {Session} session */
export const isParty = ({ layout }) => layout === PARTY_LAYOUT;
