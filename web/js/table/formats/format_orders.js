// The Host sheet's part for holding a contest, stopping one, and ending the night.

import { byId, make, messageOf, setText } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";
import { TermsForm } from "./stage/terms_form.js";

/** @import {Terms} from "../../shared/input/contest_terms.js" */
/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

/** @param {Session} session @param {HTMLDialogElement} sheet @returns {(state: TableView) => void} what draws the part */
export function setUpFormatOrders(session, sheet) {
  /** @param {Unsent} order */
  async function give(order) {
    await session.send(order);
    sheet.close();
  }

  const open = (/** @type {Terms} */ chosen) => give({ type: "open_contest", ...chosen });
  const terms = new TermsForm(say("orders.hold"), say("orders.open_lobby"), say("orders.cash_goes_back"), open);
  const stop = make("button");
  const endNight = make("button", "", say("orders.end_night"));
  const cancel = make("button", "", say("orders.play_on"));
  const waiting = make("p", { className: "small-print", role: "status" });
  const problem = make("p", { className: "refused", role: "alert" });
  const parts = [terms.node, waiting, make("div", "row", stop, endNight, cancel), problem];
  byId("people-title").before(make("div", "format-orders", make("h3", "", say("orders.heading")), ...parts));

  /** @param {Unsent} order @param {string} question none if nothing would be lost */
  function confirmAndGive(order, question) {
    setText(problem, "");
    if (!question || confirm(question)) give(order).catch((error) => setText(problem, messageOf(error)));
  }
  const isRunning = () => session.latest.contest?.status === "running";
  stop.addEventListener("click", () =>
    confirmAndGive({ type: "close_contest" }, isRunning() ? say("orders.ask_stop") : ""),
  );
  endNight.addEventListener("click", () => confirmAndGive({ type: "end_night" }, say("orders.ask_end_night")));
  cancel.addEventListener("click", () => confirmAndGive({ type: "cancel_order" }, ""));
  sheet.addEventListener("close", () => setText(problem, ""));

  return ({ contest, next_order }) => {
    const isWaiting = Boolean(next_order);
    terms.node.hidden = isWaiting || (contest !== null && contest.status !== "finished");
    stop.hidden = isWaiting || !contest;
    endNight.hidden = isWaiting || Boolean(contest);
    cancel.hidden = !isWaiting;
    setText(stop, contest?.status === "running" ? say("orders.stop") : say("contest.back_to_cash"));
    setText(waiting, next_order ? say(`orders.waiting.${next_order.type}`) : "");
  };
}
