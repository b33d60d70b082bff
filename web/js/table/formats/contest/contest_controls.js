// What a contest adds under the felt: the largest bet, a word for those who join or are away, and a panel for those who can only look on.

import { byId, make, setText, within } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";
import { chipsToBet, sumOf } from "../../derived/stakes.js";
import { entryWords } from "./contest_wording.js";

/** @import {Session} from "../../state/session.js" */

/** @param {Session} session */
function betTheMost(session) {
  const { state, seat, bet: draft } = session;
  if (!seat) return;
  const side = draft.sideBets(state, seat);
  [draft.cents, draft.side] = [Math.min(state.rules.max_bet, chipsToBet(seat) - sumOf(side)), side];
  session.changed();
}

/** @param {Session} session */
function lookingOnWords({ state, mayHost, stage }) {
  if (state.contest?.status === "lobby") return mayHost ? "" : say("contest.waiting_for_host");
  if (state.contest?.status === "running") return say("contest.no_chips");
  if (!stage.isUp) return say("contest.winner_is");
  return mayHost ? "" : say("contest.stay");
}

/** @param {string} label @param {string} id of the button that it stands for */
const makeShortcut = (label, id) => make("button", { onclick: () => byId(id).click() }, label);

/** @param {Session} session */
export function setUpContestControls(session) {
  const spoken = { "aria-label": say("contest.max_label"), "aria-keyshortcuts": "A" };
  const most = make("button", { id: "most-bet", type: "button", hidden: true, ...spoken }, say("contest.max"));
  const [entry, awayCost, words] = [make("p", { id: "contest-entry" }), make("span"), make("p")];
  const pastimes = make("div", "row", makeShortcut(say("contest.see_standings"), "open-standings"));
  const lookingOn = make("div", { id: "looking-on", hidden: true }, words, pastimes);
  pastimes.append(makeShortcut(say("contest.chat"), "open-chat"));
  most.addEventListener("click", () => betTheMost(session));
  byId("double-bet").after(most);
  byId("joining").before(entry);
  within(byId("away"), "p").append(awayCost);
  byId("topping-up").after(lookingOn);

  session.on("drawFormat", (state) => {
    const { panel, me } = session;
    const told = panel === "looking-on" ? lookingOnWords(session) : "";
    most.hidden = !state.contest;
    lookingOn.hidden = !told;
    pastimes.hidden = state.contest?.status !== "running";
    setText(words, told);
    setText(entry, panel === "joining" ? entryWords(state, me?.id) : "");
    setText(awayCost, state.contest ? ` ${say("contest.away_cost", { amount: state.rules.min_bet })}` : "");
  });
}
