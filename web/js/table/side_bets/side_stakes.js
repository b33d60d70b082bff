// Each seat's side bets on the felt, and what they came to.

import { byId, drawList, make, oncePerFrame, setAttribute, setText, within } from "../../shared/dom.js";
import { sideBetName } from "../../shared/wording/side_bet_words.js";
import { dollars, signedDollars } from "../../shared/wording/words.js";

/** @import {SideWin} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

/** @typedef {{bet: string, staked: number, win: SideWin | null, isLost: boolean}} SideStake */

/** A seat's side bets or, until it bets again, those of its last round. @param {Session} session @param {number} number @returns {SideStake[]} */
export function sideStakesAt({ state, playback }, number) {
  const [seat, last] = [state.seats[number], state.last_round?.seats[number]];
  const stake = last && last.player === seat?.player && !seat.bet && !seat.sealed ? last : seat;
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
  function draw() {
    const isOn = session.state.rules.side_bets;
    const stakesAt = (/** @type {number} */ number) => (isOn ? sideStakesAt(session, number) : []);
    document.body.classList.toggle("with-side-bets", isOn);
    byId("seats")
      .querySelectorAll(".seat")
      .forEach((seat, number) => {
        const stakes = stakesAt(number);
        seat.classList.toggle("with-side-stakes", stakes.length > 0);
        setAttribute(seat, "data-side-wins", String(stakes.filter(({ win }) => win).length));
        drawMarks(seat, stakes);
      });
    if (session.party) drawMarks(within(session.party.ownHand.node, ".own-foot"), stakesAt(session.seatNumber));
  }
  session.on("change", oncePerFrame(draw));
}
