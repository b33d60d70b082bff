// Offering a recovery code, once, to someone who has played and has a quiet moment.

import { request } from "../../shared/api.js";
import { byId, make, oncePerFrame, setText, within } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";

/** @import {Session} from "../state/session.js" */

// For someone who stays seated. One is enough for someone who has left.
const ROUNDS_BEFORE = 5;

/** No cards to look at, no occasion, and no other offer. A stream would show the code to everyone. @param {Session} session */
function hasRoom({ me, seat, panel, state, contest, isStreaming, trouble }) {
  const isIdle = panel === "joining" || (panel === "betting" && state.phase === "betting" && !seat?.bet);
  return (
    me !== null && isIdle && !state.contest && !contest?.stage.isUp && !state.queue.length && !isStreaming && !trouble
  );
}

/** @param {Session} session */
function isDue(session) {
  const { seat, state, onScreen } = session;
  return (
    hasRoom(session) &&
    onScreen.recoveryOffer.rounds >= (seat ? ROUNDS_BEFORE : 1) &&
    !(seat && state.deadline) &&
    !document.hidden
  );
}

/** @param {Session} session */
export function setUpRecoveryOffer(session) {
  const { preferences } = session;
  const offer = session.onScreen.recoveryOffer;
  if (preferences.wasOfferedRecovery) return;
  const [words, accept, decline] = [
    make("p"),
    make("button", "", say("recovery_offer.accept")),
    make("button", "quiet", "✕"),
  ];
  const node = Object.assign(make("aside", "", words, accept, decline), { id: "recovery-offer", hidden: true });
  node.setAttribute("aria-label", say("recovery_offer.label"));
  words.setAttribute("role", "status");
  decline.setAttribute("aria-label", say("recovery_offer.decline"));
  byId("controls").prepend(node);

  /** @param {typeof offer.stage} stage */
  function reach(stage) {
    offer.stage = stage;
    session.changed();
  }

  async function show() {
    offer.stage = "asking";
    // Asked now, since they may have made one meanwhile, or on another device.
    const welcome = await request("GET api/welcome").catch(() => null);
    if (!welcome || welcome.has_recovery_code) return reach("over");
    if (!isDue(session)) return reach("waiting");
    preferences.set("wasOfferedRecovery", true);
    reach("shown");
  }

  decline.addEventListener("click", () => reach("over"));
  accept.addEventListener("click", () => {
    if (!session.taps.admit()) return;
    reach("over");
    byId("open-account").click();
    within(byId("make-recovery"), "button").click();
  });
  session.on("change", () => {
    const { seat, state } = session;
    if (seat?.hands.length && offer.lastRound !== state.round)
      [offer.rounds, offer.lastRound] = [offer.rounds + 1, state.round];
    if (offer.stage === "shown" && !hasRoom(session)) offer.stage = "over";
    if (offer.stage === "waiting" && isDue(session)) show();
  });
  session.on(
    "change",
    oncePerFrame(() => {
      node.hidden = offer.stage !== "shown";
      setText(words, offer.stage === "shown" ? say("recovery_offer.words") : "");
    }),
  );
}
