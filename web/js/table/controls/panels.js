// Which set of controls is under the felt.

import { byId } from "../../shared/dom.js";
import { toastError } from "../notices/toast.js";
import { isFreshTap } from "../state/player_input.js";
import { setUpBetting } from "./bet_form.js";
import { placeInQueue, setUpJoining } from "./join_form.js";
import { setUpMoving } from "./move_buttons.js";
import { isBroke, setUpShort } from "./top_up.js";

/** @import {State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

const PANELS = ["joining", "queueing", "betting", "moving", "insuring", "away", "short"];

/** @param {Session} session @param {State} state */
function panelFor(session, state) {
  const seat = session.seat;
  if (session.watchOnly) return "";
  if (!seat && isBroke(session, state)) return "short";
  if (!seat) return state.queue[placeInQueue(session)]?.held_until === null ? "queueing" : "joining";
  if (seat.away && !seat.turn && !seat.leaving) return "away";
  if (seat.hands.length) return state.phase === "insurance" && seat.turn ? "insuring" : "moving";
  return seat.stack + seat.bet < state.rules.min_bet ? "short" : "betting";
}

/** @param {Session} session @returns {(state: State) => void} what draws the controls */
export function setUpControls(session) {
  const drawJoining = setUpJoining(session);
  const drawBetting = setUpBetting(session);
  const drawMoving = setUpMoving(session);
  const drawShort = setUpShort(session);
  byId("come-back").addEventListener("click", () => {
    if (isFreshTap()) session.send({ type: "away", away: false }).catch(toastError);
  });

  return (state) => {
    const panel = panelFor(session, state);
    for (const id of PANELS) byId(id).hidden = id !== panel;
    byId("controls").dataset.panel = panel;
    if (!session.seat) drawJoining(state);
    if (panel === "short") drawShort(state);
    if (panel === "betting" && session.seat) drawBetting(state, session.seat);
    if (session.seat) drawMoving(state, session.seat);
  };
}
