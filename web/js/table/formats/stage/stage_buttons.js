// The host's way on from the lobby and from the podium, seated or not, and on a TV that is their own browser too.

import { byId, make } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";
import { reopening } from "./terms_form.js";

/** @import {Session} from "../../state/session.js" */

/** @param {Session} session */
export function makeBotButton(session) {
  const button = make("button", { onclick: () => session.tap({ type: "add_bot" }) }, say("contest.add_bot"));
  session.on("drawFormat", (state) => {
    const { seated, bots } = headcount(state);
    button.hidden = state.contest?.status !== "lobby";
    button.disabled = seated === bots || seated === state.seats.length;
  });
  return button;
}

/** @param {Session} session */
async function stopPlaying(session) {
  if (!session.taps.admit()) return;
  await session.send({ type: "leave", keep_hosting: true });
  session.seatNews.text = say("lobby.only_hosting");
  session.changed();
}

/** @param {Session} session */
export function setUpStageButtons(session) {
  const onlyHost = make("button", "", say("lobby.only_host"));
  const start = make("button", "primary", say("contest.start"));
  const close = make("button", "", say("contest.back_to_cash"));
  const rematch = make("button", "primary", say("contest.rematch"));
  const traits = { id: "host-buttons", hidden: true, "aria-label": say("contest.host_buttons") };
  const node = byId("controls").appendChild(make("section", traits, onlyHost, close, start, rematch));
  // A TV's lobby has no options to hold it.
  if (session.isTv) node.prepend(makeBotButton(session));
  onlyHost.addEventListener("click", () => stopPlaying(session).catch(session.toast.showError));
  start.addEventListener("click", () => session.tap({ type: "start_contest" }));
  close.addEventListener("click", () => session.tap({ type: "close_contest" }));
  rematch.addEventListener("click", () => session.state.contest && session.tap(reopening(session.state.contest)));

  const drawn = { buttons: "" };
  session.on("drawFormat", (state) => {
    const { contest } = state;
    const status = (session.mayHost && session.stage.isUp && contest?.status) || "";
    // Start comes where Rematch was, and where Only host was.
    if (drawn.buttons !== (drawn.buttons = status && `${status} ${Boolean(session.seat)}`)) session.taps.settle();
    document.body.classList.toggle("hosting-stage", Boolean(status));
    node.hidden = !status;
    start.hidden = status !== "lobby";
    onlyHost.hidden = status !== "lobby" || !session.seat;
    close.hidden = rematch.hidden = status !== "finished";
    const { seated, bots } = headcount(state);
    start.disabled = seated === bots;
    // Until there is company, the next step is to invite.
    start.classList.toggle("alone", seated < 2);
  });
}
