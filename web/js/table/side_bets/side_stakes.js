// Each seat's side bets on the felt, and what they came to.

import { byId, drawList, make, setAttribute, setText, within } from "../../shared/dom/dom.js";
import { sideBetName } from "../../shared/wording/side_bet_words.js";
import { dollars, signedDollars } from "../../shared/wording/words.js";
import { pastStakeAt } from "../derived/stakes.js";

/** @import {SideWin} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @typedef {{bet: string, staked: number, win: SideWin | null, isLost: boolean}} SideStake */

/** A seat's side bets or, until it bets again, those of its last round. @param {Session} session @param {number} number @returns {SideStake[]} */
export function sideStakesAt({ state, playback }, number) {
  const stake = pastStakeAt(state, number) ?? state.seats[number];
  if (!stake) return [];
  const { side_wins } = stake;
  const isJudged = !playback.isDealing && stake.hands.length > 0 && stake.hands[0].outcome !== "void";
  return Object.entries(stake.side).map(([bet, staked]) => ({
    bet,
    staked,
    win: (isJudged && side_wins[bet]) || null,
    isLost: isJudged && !side_wins[bet],
  }));
}

/** @param {HTMLElement} mark @param {SideStake} stake */
function drawMark(mark, { bet, staked, win, isLost }) {
  mark.className = win ? "won" : isLost ? "lost" : "";
  setText(within(mark, "i"), sideBetName(bet));
  setText(within(mark, "b"), win ? signedDollars(win.amount) : dollars(isLost ? -staked : staked));
}

/** @param {Element} parent @param {SideStake[]} stakes */
function drawMarks(parent, stakes) {
  const marks = /** @type {HTMLElement} */ (
    parent.querySelector(".side-stakes") ?? parent.appendChild(make("div", "side-stakes"))
  );
  drawList(marks, stakes, () => make("span", "", make("i"), " ", make("b")), drawMark);
}

/** @param {Session} session */
export function showSideStakes(session) {
  session.on("drawn", ({ rules }) => {
    const stakesAt = (/** @type {number} */ number) => (rules.side_bets ? sideStakesAt(session, number) : []);
    document.body.classList.toggle("with-side-bets", rules.side_bets);
    for (const [number, seat] of byId("seats").querySelectorAll(".seat").entries()) {
      const stakes = stakesAt(number);
      seat.classList.toggle("with-side-stakes", stakes.length > 0);
      setAttribute(seat, "data-side-wins", String(stakes.filter(({ win }) => win).length));
      drawMarks(seat, stakes);
    }
    // A layout that shows only the player's own hand has this place for them.
    for (const foot of document.querySelectorAll(".own-foot")) drawMarks(foot, stakesAt(session.seatNumber));
  });
}
