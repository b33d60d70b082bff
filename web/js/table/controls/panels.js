// Which set of controls is under the felt.

import { byId, setText } from "../../shared/dom/dom.js";
import { setUpBetting } from "./bet_form.js";
import { setUpJoining } from "./join_form.js";
import { setUpKeyboardFocus } from "./keyboard_focus.js";
import { setUpMoveButtons } from "./move_buttons.js";
import { setUpTopUp } from "./top_up.js";

/** @import {Session} from "../state/session.js" */

const PANELS = ["joining", "queueing", "betting", "moves", "insuring", "away", "topping-up"];

/** @param {Session} session  */
export function setUpControls(session) {
  const drawJoining = setUpJoining(session);
  const drawBetting = setUpBetting(session);
  const drawMoveButtons = setUpMoveButtons(session);
  const drawTopUp = setUpTopUp(session);
  const keepFocus = setUpKeyboardFocus(session);
  const { taps, onScreen } = session;
  session.on("tapGuard", () => {
    document.body.classList.toggle("just-tapped", taps.isEchoing || taps.isSettling);
    byId("controls").classList.toggle("settling", taps.isSettling);
    // The buttons and the focus wait for a guard to come down.
    if (!taps.isSettling && !taps.isPausing) session.changed();
  });
  // As it closes, not at its `close` event, which comes a frame later.
  new MutationObserver(() => taps.settle()).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  byId("come-back").addEventListener("click", () => session.tap({ type: "away", away: false }));

  session.on("draw", (state) => {
    const { panel, seat } = session.mover;
    // The same buttons come alive to pick ahead, then to play at once, and then for each split hand.
    const controls = `${panel} ${Boolean(seat?.upcoming_moves.length)} ${seat?.turn?.hand}`;
    if (onScreen.controls && onScreen.controls !== controls) taps.settle();
    onScreen.controls = controls;
    setText(byId("seat-news"), seat ? "" : session.seatNews.text);
    for (const id of PANELS) byId(id).hidden = id !== panel;
    byId("controls").dataset.panel = panel;
    if (!seat) drawJoining(state);
    if (panel === "topping-up") drawTopUp(state);
    if (panel === "betting" && seat) drawBetting(state, seat);
    if (seat) drawMoveButtons(state, seat);
    keepFocus();
  });
}
