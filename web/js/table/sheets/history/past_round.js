// The dialog that steps through one finished round.

import { isEvenMoney } from "../../../shared/cards/even_money.js";
import { closeSheets, showSheet, wireSheet } from "../../../shared/dom/dialogs.js";
import { byId, inputById, messageOf, setText, showProblem } from "../../../shared/dom/dom.js";
import { isLoopback, request, tableLink } from "../../../shared/server/api.js";
import { timeOf } from "../../../shared/wording/time.js";
import { say } from "../../../shared/wording/words.js";
import { drawDealerHand, makeHand } from "../../felt/hand.js";
import { drawPastSeats, peopleIn } from "./past_seats.js";

/** @import {RetoldMoment, RetoldRound} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

const RETRY_MS = 2500;

/**
 * @param {Session} session  @param {() => void} backToList
 * @returns {(number: number | string) => void} what opens a round
 */
export function setUpPastRound(session, backToList) {
  const sheet = wireSheet("round");
  const dealerHand = byId("round-dealer").appendChild(makeHand());
  const shown = session.sheets.pastRound;

  /** @param {RetoldRound} round @param {RetoldMoment} step */
  function beatCaption(round, { moves }) {
    const { seats } = round;
    const seatOf = (/** @type {number} */ number) => seats.find(({ seat }) => seat === number) ?? seats[0];
    const kinds = [...new Set(moves.map(({ move }) => move))].map((kind) => moves.filter(({ move }) => move === kind));
    const told = kinds
      .sort((one, other) => peopleIn(other, round) - peopleIn(one, round))
      .map((those) => {
        const [[{ seat, move }], count] = [those, peopleIn(those, round)];
        return count > 1
          ? say(`round.many_${move}`, { count })
          : say(`round.one_${move}`, { name: session.names.labelOf(seatOf(seat)) });
      });
    const own = moves.find(({ seat }) => seatOf(seat).player === session.me?.id);
    // An excerpt does not say how many of those who played alike were late.
    const forced = !round.alike && moves.filter((move) => move.forced).length;
    const notes = [forced && say("round.too_slow", { count: forced }), own && say(`round.you_${own.move}`)];
    return [say("round.moves", { moves: told.join(", ") }), ...notes.filter(Boolean)].join(" ");
  }

  /** @param {RetoldRound} round @param {RetoldMoment} step */
  function caption(round, step) {
    if (peopleIn(step.moves, round) > 1) return beatCaption(round, step);
    const [{ seats }, move] = [round, step.moves.at(0)];
    const mover = seats.find(({ seat }) => seat === move?.seat);
    if (!move || !mover) return shown.step ? say("round.result") : say("round.deal");
    const name = session.names.labelOf(mover);
    const stake = step.seats.find(({ seat }) => seat === move.seat);
    const made = move.move === "insure" && stake && isEvenMoney(round, stake) ? "even_money" : move.move;
    // The table only ever declines insurance or stands for someone.
    if (move.forced) return say(move.move === "decline" ? "round.forced_decline" : "round.forced_stand", { name });
    return say("round.moves", { moves: say(`round.one_${made}`, { name }) });
  }

  function draw() {
    const { played, step: place } = shown;
    byId("round-steps").hidden = !played;
    if (!played) return;
    const { steps } = played;
    const step = steps[place];
    const told = { step: place + 1, steps: steps.length, caption: caption(played, step) };
    setText(byId("round-caption"), say("round.step", told));
    byId("step-back").setAttribute("aria-disabled", String(place === 0));
    for (const id of ["step-on", "step-to-end"])
      byId(id).setAttribute("aria-disabled", String(place === steps.length - 1));
    drawDealerHand(dealerHand, step.dealer);
    drawPastSeats(session, played, step);
  }

  /** @param {number} wanted */
  function stepTo(wanted) {
    shown.step = Math.max(0, Math.min(wanted, (shown.played?.steps.length ?? 1) - 1));
    draw();
  }

  byId("step-back").addEventListener("click", () => stepTo(shown.step - 1));
  byId("step-on").addEventListener("click", () => stepTo(shown.step + 1));
  byId("step-to-end").addEventListener("click", () => stepTo(Infinity));
  sheet.addEventListener("keydown", ({ key, target }) => {
    if (!(target instanceof HTMLInputElement) && (key === "ArrowLeft" || key === "ArrowRight"))
      stepTo(shown.step + (key === "ArrowLeft" ? -1 : 1));
  });
  byId("all-rounds").addEventListener("click", () => {
    sheet.close();
    backToList();
  });

  /** @param {number | string} number */
  async function open(number) {
    const isLatest = shown.loading.begin();
    let [problem, isOutage] = ["", false];
    const played = await request("GET api/tables/{code}/rounds/{number}", {
      code: session.watchCode,
      number: number || 0,
      ...session.inBrief,
    }).catch((error) => {
      [problem, isOutage] = [messageOf(error), error.code === "unavailable"];
      return null;
    });
    if (!isLatest()) return;
    Object.assign(shown, { played, namesAll: false });
    session.names.note(played?.seats ?? []);
    showProblem(sheet, problem);
    const title = say("history.round", { round: String(played?.round ?? number) });
    setText(byId("round-title"), played || isOutage ? title : say("round.missing"));
    const facts = played && { time: timeOf(played.at), shoe: String(played.shoe), round: played.contest_round ?? 0 };
    setText(byId("round-facts"), facts ? say(facts.round ? "round.contest_facts" : "round.facts", facts) : "");
    // By the code that only watches, so that passing a round on invites nobody.
    inputById("round-link").value = `${tableLink(session.watchCode, session.site)}?round=${played?.round}`;
    setText(byId("round-warning"), isLoopback(session.site) ? say("only_this_computer") : "");
    stepTo(0);
    if (isOutage) setTimeout(() => sheet.open && isLatest() && open(number), RETRY_MS);
    if (sheet.open) return;
    closeSheets();
    showSheet(sheet);
    byId("round-felt").scrollTop = 0;
  }
  return open;
}
