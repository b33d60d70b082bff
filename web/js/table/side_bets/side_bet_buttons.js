// The row that adds, raises and removes the player's side bets, and in a round says what became of them.

import { byId, make, setAttribute, setText } from "../../shared/dom/dom.js";
import { wholeDollars } from "../../shared/wording/amounts.js";
import { SIDE_BETS, hitName, sideBetName } from "../../shared/wording/side_bet_words.js";
import { dollars, say, signedDollars } from "../../shared/wording/words.js";
import { sideStakesAt } from "./side_stakes.js";

/** @import {Session} from "../state/session.js" */
/** @import {SideStake} from "./side_stakes.js" */

// In dollars. Each tap goes to the next.
const STEPS = [1, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000];

/** @param {Session} session @param {string} bet */
function raise(session, bet) {
  const { state, seat, bet: draft } = session;
  if (!seat) return;
  const before = draft.sideBets(state, seat);
  const staked = before[bet] ?? 0;
  const others = Object.entries(before).filter(([name]) => name !== bet);
  // Last, so that it gets only the chips that the other leaves.
  draft.side = Object.fromEntries([...others, [bet, (STEPS.find((step) => step * 100 > staked) ?? 0) * 100 || staked]]);
  draft.side = draft.sideBets(state, seat);
  if ((draft.side[bet] ?? 0) === staked) {
    const isAtTheBet = staked >= Math.max(wholeDollars(draft.cents), state.rules.min_bet);
    session.toast.show(isAtTheBet ? say("side.above_bet") : say("side.no_chips"));
  }
  session.ownRandomness.expectBet();
  session.changed();
}

/** @param {SideStake | undefined} stake */
function resultWords(stake) {
  if (!stake) return say("side.no_bet");
  if (stake.win) return `${hitName(stake.win.hit)} ${signedDollars(stake.win.amount)}`;
  return stake.isLost ? say("side.lost", { amount: stake.staked }) : dollars(stake.staked);
}

/** @param {Session} session @param {string} bet @returns {{spot: HTMLElement, draw: (drafted: number | null, dealt?: SideStake) => void}} */
function makeSpot(session, bet) {
  const [name, amount, result] = [sideBetName(bet), make("span"), make("span")];
  const [add, remove] = [make("button", "raise", make("b", "", name), amount), make("button", "take-back", "✕")];
  const told = make("p", "", make("span", "", make("b", "", name), " ", result));
  const spot = make("div", "", add, remove, told);
  remove.setAttribute("aria-label", say("side.remove_label", { bet: name }));
  add.addEventListener("click", () => raise(session, bet));
  remove.addEventListener("click", () => {
    session.bet.side = { ...session.bet.side, [bet]: 0 };
    add.focus();
    session.changed();
  });
  return {
    spot,
    draw(drafted, dealt) {
      add.hidden = remove.hidden = drafted === null;
      told.hidden = drafted !== null;
      remove.disabled = !drafted;
      spot.className = drafted ? "staked" : drafted === null && dealt?.win ? "won" : "";
      setText(amount, drafted ? `${dollars(drafted)} +` : say("side.add"));
      const label = say(drafted ? "side.raise_label" : "side.add_label", { bet: name, amount: drafted ?? 0 });
      setAttribute(add, "aria-label", label);
      setText(result, resultWords(dealt));
    },
  };
}

/** @param {Session} session  */
export function setUpSideBetButtons(session) {
  const spots = SIDE_BETS.map((bet) => ({ bet, ...makeSpot(session, bet) }));
  const traits = { id: "side-bets", hidden: true, "aria-label": say("side.title") };
  const row = make("section", traits, ...spots.map(({ spot }) => spot));
  byId("betting").before(row);

  session.on("draw", (state) => {
    const { ownSeat: seat, panel } = session;
    // It stays through the round, so that the felt keeps one height.
    row.hidden = !seat || !state.rules.side_bets || !["betting", "moves", "insuring"].includes(panel);
    if (!seat) return;
    const [drafted, dealt] = [session.bet.sideBets(state, seat), sideStakesAt(session, session.seatNumber)];
    for (const { bet, draw } of spots) {
      const stake = dealt.find((each) => each.bet === bet);
      draw(panel === "betting" ? (drafted[bet] ?? 0) : null, stake);
    }
  });
}
