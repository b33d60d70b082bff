// The host's way on from the lobby and from the podium, seated or not, and on a TV that is their own browser too.

import { byId, make } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";
import { reopening } from "./terms_form.js";

/** @import {Session} from "../../state/session.js" */

/** @param {Session} session */
export function setUpStageButtons(session) {
  const addBot = make("button", "", say("contest.add_bot"));
  const start = make("button", "primary", say("contest.start"));
  const close = make("button", "", say("contest.back_to_cash"));
  const rematch = make("button", "primary", say("contest.rematch"));
  const traits = { id: "host-buttons", hidden: true, "aria-label": say("contest.host_buttons") };
  const node = byId("controls").appendChild(make("section", traits, addBot, close, start, rematch));
  addBot.addEventListener("click", () => session.tap({ type: "add_bot" }));
  start.addEventListener("click", () => session.tap({ type: "start_contest" }));
  close.addEventListener("click", () => session.tap({ type: "close_contest" }));
  rematch.addEventListener("click", () => session.state.contest && session.tap(reopening(session.state.contest)));

  const drawn = { status: "" };
  session.on("drawFormat", (state) => {
    const { contest, seats } = state;
    const status = (session.mayHost && session.stage.isUp && contest?.status) || "";
    // Start comes where Rematch was.
    if (drawn.status !== (drawn.status = status)) session.taps.settle();
    document.body.classList.toggle("hosting-stage", Boolean(status));
    node.hidden = !status;
    addBot.hidden = start.hidden = status !== "lobby";
    close.hidden = rematch.hidden = status !== "finished";
    const { seated, bots } = headcount(state);
    const isEmpty = seated === bots;
    start.disabled = isEmpty;
    addBot.disabled = isEmpty || seated === seats.length;
  });
}
