// The Host sheet's part for holding a contest, stopping one, and ending the night.

import { byId, make, messageOf, setText } from "../../shared/dom/dom.js";
import { butStakes } from "../../shared/input/contest_terms.js";
import { say } from "../../shared/wording/words.js";
import { PARTY_RESULT_SECONDS } from "../derived/boxes.js";
import { TermsForm } from "./stage/terms_form.js";

/** @import {Preset, TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */
/** @import {FormTerms} from "./stage/terms_form.js" */

/** The change to a contest's usual rules, and the one that takes it back. @param {TableView} state @param {Preset[]} presets @returns {Unsent[]} */
function changesToGameNight(state, presets) {
  const [rules, { result }] = [state.next_rules ?? state.rules, state.next_timers ?? state.timers];
  const gameNight = presets.find(({ name }) => name === "game_night")?.rules ?? rules;
  return [
    {
      type: "configure",
      rule_changes: butStakes(gameNight),
      timer_changes: { result: Math.max(result, PARTY_RESULT_SECONDS) },
    },
    { type: "configure", rule_changes: butStakes(rules), timer_changes: { result } },
  ];
}

/** @param {Session} session @param {HTMLDialogElement} sheet @param {Preset[]} presets @returns {(state: TableView) => void} what draws the part */
export function setUpFormatOrders(session, sheet, presets) {
  /** @param {Unsent} order */
  async function give(order) {
    await session.send(order);
    sheet.close();
  }

  /** What puts the rules back, if the lobby that they were changed for is called off. @type {{undo: Unsent | null}} */
  const changed = { undo: null };
  const gameNight = make("input", { type: "checkbox", checked: true });
  const gameNightChoice = make("label", "check", gameNight, " ", say("orders.game_night"));
  // After a contest, the host has already chosen.
  const offersGameNight = () =>
    !session.latest.contest && (session.latest.next_rules ?? session.latest.rules).boxes === 1;

  /** The lobby comes first, so that terms which are refused change nothing. @param {FormTerms} chosen */
  async function open(chosen) {
    const [change, undo] = gameNight.checked && offersGameNight() ? changesToGameNight(session.latest, presets) : [];
    await give({ type: "open_contest", ...chosen });
    changed.undo = (session.latest.next_order && undo) || null;
    if (change) await session.send(change).catch(session.toast.showError);
  }

  async function playOn() {
    const { undo } = changed;
    await give({ type: "cancel_order" });
    if (undo) await session.send(undo).catch(session.toast.showError);
  }
  session.on("change", () => {
    if (session.latest.next_order?.type !== "open_contest") changed.undo = null;
  });

  const extras = [gameNightChoice, make("p", "small-print", say("orders.cash_goes_back"))];
  const terms = new TermsForm(say("orders.hold"), say("orders.open_lobby"), extras, open);
  const stop = make("button", { id: "stop-contest" });
  const endNight = make("button", { id: "end-night" }, say("orders.end_night"));
  const cancel = make("button", "", say("orders.play_on"));
  const waiting = make("p", { className: "small-print", role: "status" });
  const problem = make("p", { className: "refused", role: "alert" });
  terms.node.id = "hold-contest";
  byId("plan-night").before(terms.node, stop, endNight);
  byId("host-now").before(make("div", "format-orders", waiting, cancel, problem));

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
  cancel.addEventListener("click", () => playOn().catch((error) => setText(problem, messageOf(error))));
  sheet.addEventListener("close", () => setText(problem, ""));

  return ({ contest, next_order }) => {
    const isWaiting = Boolean(next_order);
    terms.node.hidden = isWaiting || (contest !== null && contest.status !== "finished");
    gameNightChoice.hidden = !offersGameNight();
    stop.hidden = isWaiting || !contest;
    endNight.hidden = isWaiting || Boolean(contest);
    cancel.hidden = !isWaiting;
    setText(stop, contest?.status === "running" ? say("orders.stop") : say("contest.back_to_cash"));
    setText(waiting, next_order ? say(`orders.waiting.${next_order.type}`) : "");
  };
}
