// The Host sheet's part for holding a contest, stopping one, and ending the night.

import { byId, make, messageOf, setText } from "../../shared/dom.js";
import { HostOrders } from "./host_orders.js";
import { TermsForm } from "./views/terms_form.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */
/** @import {Order} from "./host_orders.js" */

const CASH_GOES_BACK = "Everyone’s chips go back to their bankroll first, and they keep their seats. The contest has chips of its own.";
const ENDING_THE_NIGHT = "End the night? Everyone is cashed out and leaves their seat, and the podium is shown.";
const STOPPING = "Stop the contest? It will have no winner, and the table goes back to cash play.";

/** @param {Session} session @param {HTMLDialogElement} sheet @returns {(state: TableView) => void} what draws the part */
export function setUpOccasions(session, sheet) {
  const orders = (session.hostOrders = new HostOrders(session));

  /** @param {Order} order */
  async function give(order) {
    await orders.give(order);
    sheet.close();
  }

  const terms = new TermsForm("Hold a contest", "Open the lobby", CASH_GOES_BACK, (chosen) => give({ type: "open_contest", ...chosen }));
  const [stop, endNight, cancel] = [make("button"), make("button", "", "End the night"), make("button", "", "Play on instead")];
  const [waiting, problem] = [make("p", "small-print"), make("p", "refused")];
  waiting.setAttribute("role", "status");
  problem.setAttribute("role", "alert");
  byId("people-title").before(make("div", "occasions", make("h3", "", "Contest and night"), terms.node, waiting, make("div", "row", stop, endNight, cancel), problem));

  /** @param {Order} order @param {string} question none if nothing would be lost */
  function confirmAndGive(order, question) {
    setText(problem, "");
    if (!question || confirm(question)) give(order).catch((error) => setText(problem, messageOf(error)));
  }
  stop.addEventListener("click", () => confirmAndGive({ type: "close_contest" }, session.latest.contest?.status === "running" ? STOPPING : ""));
  endNight.addEventListener("click", () => confirmAndGive({ type: "end_night" }, ENDING_THE_NIGHT));
  cancel.addEventListener("click", () => orders.cancel());
  sheet.addEventListener("close", () => setText(problem, ""));

  return ({ contest }) => {
    const isWaiting = Boolean(orders.waitingWords);
    terms.node.hidden = isWaiting || (contest !== null && contest.status !== "finished");
    stop.hidden = isWaiting || !contest;
    endNight.hidden = isWaiting || Boolean(contest);
    cancel.hidden = !isWaiting;
    setText(stop, contest?.status === "running" ? "Stop the contest" : "Back to cash play");
    setText(waiting, orders.waitingWords);
  };
}
