// Which set of controls is under the felt.

import { byId } from "../../shared/dom.js";
import { toastError } from "../notices/toast.js";
import { isFreshTap } from "../state/player_input.js";
import { setUpBetting } from "./bet_form.js";
import { placeInQueue, setUpJoining } from "./join_form.js";
import { setUpMoveButtons } from "./move_buttons.js";
import { isBroke, setUpTopUp } from "./top_up.js";

/** @import {State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

const PANELS = ["joining", "queueing", "betting", "moves", "insuring", "away", "topping-up"];

/** @param {Session} session @param {State} state */
function panelFor(session, state) {
  const seat = session.seat;
  if (session.watchOnly) return "";
  if (!seat && isBroke(session, state)) return "topping-up";
  if (!seat) return state.queue[placeInQueue(session)]?.held_until === null ? "queueing" : "joining";
  if (seat.away && !seat.turn && !seat.leaving) return "away";
  if (seat.hands.length) return state.phase === "insurance" && seat.turn ? "insuring" : "moves";
  return seat.stack + seat.bet < state.rules.min_bet ? "topping-up" : "betting";
}

/** @param {Session} session @returns {(state: State) => void} what draws the controls */
export function setUpControls(session) {
  const drawJoining = setUpJoining(session);
  const drawBetting = setUpBetting(session);
  const drawMoveButtons = setUpMoveButtons(session);
  const drawTopUp = setUpTopUp(session);
  byId("come-back").addEventListener("click", () => {
    if (isFreshTap()) session.send({ type: "away", away: false }).catch(toastError);
  });

  return (state) => {
    const panel = panelFor(session, state);
    for (const id of PANELS) byId(id).hidden = id !== panel;
    byId("controls").dataset.panel = panel;
    if (!session.seat) drawJoining(state);
    if (panel === "topping-up") drawTopUp(state);
    if (panel === "betting" && session.seat) drawBetting(state, session.seat);
    if (session.seat) drawMoveButtons(state, session.seat);
  };
}
