// The dialog that steps through one finished round.

import { dollars, signedDollars, toneOf } from "../../shared/amounts.js";
import { request, tableLink } from "../../shared/api.js";
import { closeSheets, wireSheet } from "../../shared/dialogs.js";
import { buttonById, byId, drawList, inputById, make, messageOf, setText, within } from "../../shared/dom.js";
import { timeOf } from "../../shared/time.js";
import { drawDealerHand, drawHand, makeHand } from "../felt/hand.js";
import { drawName, labelOf, makeName, noteNames } from "../state/names.js";

/** @import {Dealer, Hand, PlayedMove, PlayedRound} from "../../shared/types.js" */

/** @typedef {{move: PlayedMove | null, dealer: Dealer, seats: {seat: number, insurance: number, net: number | null, hands: Hand[]}[]}} Step */

/** @type {Record<string, string>} */
const VERBS = { hit: "hits", stand: "stands", double: "doubles", split: "splits", surrender: "surrenders", insure: "takes insurance", decline: "declines insurance" };

/** @param {string} watchCode @param {URL} site @param {() => void} backToList @returns {(number: number | string) => void} what opens a round */
export function setUpPastRound(watchCode, site, backToList) {
  const sheet = wireSheet("round");
  const dealerHand = byId("round-dealer").appendChild(makeHand());
  /** @type {(PlayedRound & {steps: Step[]}) | null} */
  let played = null;
  let place = 0;
  let asked = 0;

  /** @param {PlayedRound} round @param {Step} step */
  function caption({ seats }, { move }) {
    const mover = seats.find(({ seat }) => seat === move?.seat);
    if (!move || !mover) return place ? "The result." : "The deal.";
    return `${labelOf(mover)} ${VERBS[move.move]}${move.forced ? ", having left or run out of time" : ""}.`;
  }

  function draw() {
    byId("round-steps").hidden = !played;
    if (!played) return;
    const { seats, steps } = played;
    const step = steps[place];
    setText(byId("round-caption"), `${place + 1} of ${steps.length}: ${caption(played, step)}`);
    buttonById("step-back").ariaDisabled = String(place === 0);
    buttonById("step-on").ariaDisabled = buttonById("step-to-end").ariaDisabled = String(place === steps.length - 1);
    drawDealerHand(dealerHand, step.dealer);
    const makeSeat = () => make("li", "", makeName(), make("span", "net"), make("div", "past-hands"));
    drawList(byId("round-seats"), step.seats, makeSeat, (row, { seat, hands, insurance, net }, index) => {
      const staked = dollars(hands.reduce((sum, hand) => sum + hand.bet, 0));
      row.classList.toggle("moved", step.move?.seat === seat);
      drawName(row, seats[index]);
      within(row, ".net").className = `net ${toneOf(net)}`;
      setText(within(row, ".net"), `${insurance ? "insured, " : ""}${net === null ? staked : signedDollars(net)}`);
      drawList(within(row, ".past-hands"), hands, makeHand, (node, hand) => drawHand(node, hand, false));
    });
    byId("round-seats").querySelector(".moved")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} wanted */
  function stepTo(wanted) {
    place = Math.max(0, Math.min(wanted, (played?.steps.length ?? 1) - 1));
    draw();
  }

  byId("step-back").addEventListener("click", () => stepTo(place - 1));
  byId("step-on").addEventListener("click", () => stepTo(place + 1));
  byId("step-to-end").addEventListener("click", () => stepTo(Infinity));
  sheet.addEventListener("keydown", ({ key, target }) => {
    if (!(target instanceof HTMLInputElement) && (key === "ArrowLeft" || key === "ArrowRight")) stepTo(place + (key === "ArrowLeft" ? -1 : 1));
  });
  byId("all-rounds").addEventListener("click", () => {
    sheet.close();
    backToList();
  });

  return async (number) => {
    const mine = ++asked;
    let problem = "";
    const found = await request(`api/tables/${watchCode}/rounds/${encodeURIComponent(number || 0)}`).catch((error) => {
      problem = messageOf(error);
      return null;
    });
    if (mine !== asked) return;
    played = found;
    noteNames(played?.seats ?? []);
    setText(within(sheet, ".problem"), problem);
    setText(byId("round-title"), played ? `Round ${played.round}` : "No such round");
    setText(byId("round-facts"), played ? `${timeOf(played.at)}, from shoe ${played.shoe}` : "");
    // By the code that only watches, so that passing a round on invites nobody.
    inputById("round-link").value = `${tableLink(watchCode, site)}?round=${played?.round}`;
    stepTo(0);
    closeSheets();
    sheet.showModal();
  };
}
