// The dialog that steps through one finished round.

import { ONLY_THIS_COMPUTER, isLoopback, request, tableLink } from "../../shared/api.js";
import { closeSheets, showSheet, wireSheet } from "../../shared/dialogs.js";
import { byId, inputById, messageOf, setText, within } from "../../shared/dom.js";
import { timeOf } from "../../shared/time.js";
import { drawDealerHand, makeHand } from "../felt/hand.js";

/** @import {Move, RetoldMoment, RetoldRound} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @type {Record<Move, string>} */
const VERBS = { hit: "hits", stand: "stands", double: "doubles", split: "splits", surrender: "surrenders", insure: "takes insurance", decline: "declines insurance" };
/** @type {Record<Move, string>} */
const PLURAL_VERBS = { hit: "hit", stand: "stand", double: "double", split: "split", surrender: "surrender", insure: "take insurance", decline: "decline insurance" };
const RETRY_MS = 2500;

/**
 * @param {Session} session @param {URL} site @param {() => void} backToList
 * @param {(session: Session, played: RetoldRound, step: RetoldMoment) => void} drawSeats
 * @returns {(number: number | string) => void} what opens a round
 */
export function setUpPastRound(session, site, backToList, drawSeats) {
  const sheet = wireSheet("round");
  const dealerHand = byId("round-dealer").appendChild(makeHand());
  const shown = session.sheets.pastRound;

  /** @param {RetoldRound} round @param {RetoldMoment} step */
  function beatCaption({ seats }, { moves }) {
    const seatOf = (/** @type {number} */ number) => seats.find(({ seat }) => seat === number) ?? seats[0];
    const kinds = [...new Set(moves.map(({ move }) => move))].map((kind) => moves.filter(({ move }) => move === kind));
    const told = kinds.sort((one, other) => other.length - one.length).map(([{ seat, move }, ...rest]) =>
      rest.length ? `${rest.length + 1} ${PLURAL_VERBS[move]}` : `${session.names.labelOf(seatOf(seat))} ${VERBS[move]}`,
    );
    const [own, forced] = [moves.find(({ seat }) => seatOf(seat).player === session.me?.id), moves.filter((move) => move.forced).length];
    return `${told.join(", ")}.${forced ? ` ${forced} did not choose in time.` : ""}${own ? ` You ${PLURAL_VERBS[own.move]}.` : ""}`;
  }

  /** @param {RetoldRound} round @param {RetoldMoment} step */
  function caption(round, step) {
    if (step.moves.length > 1) return beatCaption(round, step);
    const [{ seats }, { move }] = [round, step];
    const mover = seats.find(({ seat }) => seat === move?.seat);
    if (!move || !mover) return shown.step ? "The result." : "The deal.";
    return `${session.names.labelOf(mover)} ${VERBS[move.move]}${move.forced ? ", having left or run out of time" : ""}.`;
  }

  function draw() {
    const { played, step: place } = shown;
    byId("round-steps").hidden = !played;
    if (!played) return;
    const { steps } = played;
    const step = steps[place];
    setText(byId("round-caption"), `${place + 1} of ${steps.length}: ${caption(played, step)}`);
    byId("step-back").setAttribute("aria-disabled", String(place === 0));
    for (const id of ["step-on", "step-to-end"]) byId(id).setAttribute("aria-disabled", String(place === steps.length - 1));
    drawDealerHand(dealerHand, step.dealer);
    drawSeats(session, played, step);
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
    if (!(target instanceof HTMLInputElement) && (key === "ArrowLeft" || key === "ArrowRight")) stepTo(shown.step + (key === "ArrowLeft" ? -1 : 1));
  });
  byId("all-rounds").addEventListener("click", () => {
    sheet.close();
    backToList();
  });

  /** @param {number | string} number */
  async function open(number) {
    const isLatest = shown.loading.begin();
    let [problem, isOutage] = ["", false];
    const played = await request("GET api/tables/{code}/rounds/{number}", { code: session.watchCode, number: number || 0 }).catch((error) => {
      [problem, isOutage] = [messageOf(error), error.code === "unavailable"];
      return null;
    });
    if (!isLatest()) return;
    Object.assign(shown, { played, namesAll: false });
    session.names.note(played?.seats ?? []);
    setText(within(sheet, ".problem"), problem);
    setText(byId("round-title"), played || isOutage ? `Round ${played?.round ?? number}` : "No such round");
    const inContest = played?.contest_round ? `. Contest round ${played.contest_round}, in chips.` : "";
    setText(byId("round-facts"), played ? `${timeOf(played.at)}, from shoe ${played.shoe}${inContest}` : "");
    // By the code that only watches, so that passing a round on invites nobody.
    inputById("round-link").value = `${tableLink(session.watchCode, site)}?round=${played?.round}`;
    setText(byId("round-warning"), isLoopback(site) ? ONLY_THIS_COMPUTER : "");
    stepTo(0);
    if (isOutage) setTimeout(() => sheet.open && isLatest() && open(number), RETRY_MS);
    if (sheet.open) return;
    closeSheets();
    showSheet(sheet);
    byId("round-felt").scrollTop = 0;
  }
  return open;
}
