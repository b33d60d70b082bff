// Offering a recovery code, once: at a player's first podium or, in cash play, at a quiet moment.

import { showDevices } from "../../shared/account/account_sheet.js";
import { byId, make, within } from "../../shared/dom/dom.js";
import { request } from "../../shared/server/api.js";
import { say } from "../../shared/wording/words.js";
import { addOffer } from "./offer.js";

/** @import {Session} from "../state/session.js" */

// For someone who stays seated. One is enough for someone who has left, or who sees a podium.
const ROUNDS_BEFORE = 5;

/** A podium, or no cards to look at and no other offer. A stream would show the code to everyone. @param {Session} session */
function hasRoom({ me, ownSeat: seat, panel, state, format, stage, isStreaming, trouble }) {
  const isIdle = panel === "joining" || (panel === "betting" && state.phase === "betting" && seat?.bet === 0);
  const isQuiet = stage.isUp ? Boolean(stage.result) && !stage.isSecret : isIdle && format.isForMoney;
  return me !== null && isQuiet && !state.queue.length && !isStreaming && !trouble;
}

/** @param {Session} session */
function isDue(session) {
  const { seat, state, stage, onScreen } = session;
  const hasPlayed = onScreen.recoveryOffer.rounds >= (seat && !stage.isUp ? ROUNDS_BEFORE : 1);
  return hasRoom(session) && hasPlayed && (stage.isUp || !(seat && state.deadline)) && !document.hidden;
}

/** @param {Session} session */
export function setUpRecoveryOffer(session) {
  const { preferences } = session;
  const offer = session.onScreen.recoveryOffer;
  if (preferences.wasOfferedRecovery) return;
  const showOffer = addOffer(session, {
    id: "recovery-offer",
    label: say("recovery_offer.label"),
    decline: say("turn.no_thanks"),
    accept: make("button", "", say("recovery_offer.accept")),
    onDecline: () => reach("over"),
    onAccept() {
      reach("over");
      showDevices();
      within(byId("make-recovery"), "button").click();
    },
  });

  /** @param {typeof offer.stage} stage */
  function reach(stage) {
    offer.stage = stage;
    session.changed();
  }

  async function show() {
    offer.stage = "asking";
    // Asked now, since they may have made one meanwhile, or on another device.
    await session.spreadOut();
    const welcome = await request("GET api/welcome").catch(() => null);
    if (!welcome || welcome.has_recovery_code || welcome.recovery_offered) return reach("over");
    if (!isDue(session)) return reach("waiting");
    preferences.set("wasOfferedRecovery", true);
    reach("shown");
    // If this fails, another device may offer it once more.
    await request("POST api/me/recovery-offered").catch(() => {});
  }

  session.on("change", () => {
    const { ownSeat: seat, state } = session;
    if (seat?.hands.length && offer.lastRound !== state.round)
      [offer.rounds, offer.lastRound] = [offer.rounds + 1, state.round];
    if (offer.stage === "shown" && !hasRoom(session)) offer.stage = "over";
    if (offer.stage === "waiting" && isDue(session)) show();
  });
  const words = () => say(session.stage.isUp ? "recovery_offer.after_podium" : "recovery_offer.words");
  session.on("draw", () => showOffer(offer.stage === "shown" ? words() : ""));
}
