// Which set of controls is under the felt.

import { byId } from "../../shared/dom.js";
import { setUpBetting } from "./bet_form.js";
import { setUpJoining } from "./join_form.js";
import { setUpMoveButtons } from "./move_buttons.js";
import { setUpTopUp } from "./top_up.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const PANELS = ["joining", "queueing", "betting", "moves", "insuring", "away", "topping-up"];

/** @param {Session} session @returns {(state: TableView) => void} what draws the controls */
export function setUpControls(session) {
  const drawJoining = setUpJoining(session);
  const drawBetting = setUpBetting(session);
  const drawMoveButtons = setUpMoveButtons(session);
  const drawTopUp = setUpTopUp(session);
  session.on("tapGuard", (isUp) => document.body.classList.toggle("just-tapped", isUp));
  byId("come-back").addEventListener("click", () => {
    if (session.taps.admit()) session.send({ type: "away", away: false }).catch(session.toast.showError);
  });

  return (state) => {
    const { panel } = session;
    for (const id of PANELS) byId(id).hidden = id !== panel;
    byId("controls").dataset.panel = panel;
    if (!session.seat) drawJoining(state);
    if (panel === "topping-up") drawTopUp(state);
    if (panel === "betting" && session.seat) drawBetting(state, session.seat);
    if (session.seat) drawMoveButtons(state, session.seat);
  };
}
