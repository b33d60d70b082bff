// The Host sheet's part for holding a contest, stopping one, and ending the night.

import { byId, make, messageOf, setText } from "../../shared/dom.js";
import { say } from "../../shared/wording/words.js";
import { TermsForm } from "./views/terms_form.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */
/** @import {Unsent} from "../connection/outbox.js" */

/** @param {Session} session @param {HTMLDialogElement} sheet @returns {(state: TableView) => void} what draws the part */
export function setUpOccasions(session, sheet) {
  /** @param {Unsent} order */
  async function give(order) {
    await session.send(order);
    sheet.close();
  }

  const terms = new TermsForm(
    say("occasion.hold"),
    say("occasion.open_lobby"),
    say("occasion.cash_goes_back"),
    (chosen) => give({ type: "open_contest", ...chosen }),
  );
  const [stop, endNight, cancel] = [
    make("button"),
    make("button", "", say("occasion.end_night")),
    make("button", "", say("occasion.play_on")),
  ];
  const [waiting, problem] = [make("p", "small-print"), make("p", "refused")];
  waiting.setAttribute("role", "status");
  problem.setAttribute("role", "alert");
  byId("people-title").before(
    make(
      "div",
      "occasions",
      make("h3", "", say("occasion.heading")),
      terms.node,
      waiting,
      make("div", "row", stop, endNight, cancel),
      problem,
    ),
  );

  /** @param {Unsent} order @param {string} question none if nothing would be lost */
  function confirmAndGive(order, question) {
    setText(problem, "");
    if (!question || confirm(question)) give(order).catch((error) => setText(problem, messageOf(error)));
  }
  stop.addEventListener("click", () =>
    confirmAndGive(
      { type: "close_contest" },
      session.latest.contest?.status === "running" ? say("occasion.ask_stop") : "",
    ),
  );
  endNight.addEventListener("click", () => confirmAndGive({ type: "end_night" }, say("occasion.ask_end_night")));
  cancel.addEventListener("click", () => confirmAndGive({ type: "cancel_order" }, ""));
  sheet.addEventListener("close", () => setText(problem, ""));

  return ({ contest, next_order }) => {
    const isWaiting = Boolean(next_order);
    terms.node.hidden = isWaiting || (contest !== null && contest.status !== "finished");
    stop.hidden = isWaiting || !contest;
    endNight.hidden = isWaiting || Boolean(contest);
    cancel.hidden = !isWaiting;
    setText(stop, contest?.status === "running" ? say("occasion.stop") : say("contest.back_to_cash"));
    setText(waiting, next_order ? say(`occasion.waiting.${next_order.type}`) : "");
  };
}
