// What a contest adds under the felt: the largest bet, bets within the limits, a word for those who join or are away, and a panel for those who can only look on.

import { byId, make, setText, within } from "../../../shared/dom/dom.js";
import { say } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";
import { chipsToBet, sumOf } from "../../derived/stakes.js";
import { entryWords } from "./contest_wording.js";

/** @import {Session} from "../../state/session.js" */

/** @param {Session} session */
function betTheMost(session) {
  const [{ state, bet: draft }, { seat }] = [session, session.mover];
  if (!seat) return;
  const side = draft.sideBets(state, seat);
  [draft.cents, draft.side] = [Math.min(state.rules.max_bet, chipsToBet(seat) - sumOf(side)), side];
  session.changed();
}

/** Bring the bet that is being built within the round's limits. @param {Session} session */
function keepWithinLimits(session) {
  const { state, bet: draft } = session;
  const allowed = Math.max(state.rules.min_bet, Math.min(state.rules.max_bet, draft.cents));
  if (!state.contest || !draft.cents || draft.cents === allowed) return;
  draft.cents = allowed;
  session.changed();
}

/** @param {Session} session */
function lookingOnWords({ state, state: { contest }, seat, mayHost, stage }) {
  const hostsStep = headcount(state).seated < 2 ? "lobby.invite_first" : "lobby.start_when_in";
  if (contest?.status === "lobby") return say(mayHost ? hostsStep : "contest.waiting_for_host");
  if (contest?.status === "running") return say("contest.top_up_next");
  if (!stage.isUp) return say("contest.winner_is");
  if (stage.isSecret) return mayHost ? "" : say("contest.stay");
  if (contest && !contest.places.some(({ player }) => player === seat?.player)) return say("contest.no_place");
  return mayHost ? "" : say("contest.stay");
}

/** What being away costs, or what someone who was not entered would come back to. @param {Session} session */
function awayWords({ state, me }) {
  if (state.contest?.status !== "running") return "";
  const isEntered = state.contest.places.some(({ player }) => player === me?.id);
  return isEntered ? say("contest.away_cost", { amount: state.rules.min_bet }) : entryWords(state, me?.id);
}

/** @param {Session} session */
export function setUpContestControls(session) {
  const spoken = { "aria-label": say("contest.max_label"), "aria-keyshortcuts": "A" };
  const most = make("button", { id: "most-bet", type: "button", hidden: true, ...spoken }, say("contest.max"));
  const [entry, awayCost, words] = [make("p", { id: "contest-entry" }), make("span"), make("p")];
  const lookingOn = make("div", { id: "looking-on", hidden: true }, words);
  most.addEventListener("click", () => betTheMost(session));
  byId("double-bet").after(most);
  byId("joining").before(entry);
  within(byId("away"), "p").append(awayCost);
  byId("topping-up").after(lookingOn);

  // After each button's own work. An amount that was typed is sent as it is, and refused with the limits.
  for (const id of ["chips", "rebet", "double-bet"])
    byId(id).addEventListener("click", () => keepWithinLimits(session));
  const kept = { limits: "" };
  session.on("change", () => {
    const { min_bet, max_bet } = session.state.rules;
    if (kept.limits !== (kept.limits = `${min_bet} ${max_bet}`)) keepWithinLimits(session);
  });

  session.on("drawFormat", (state) => {
    const { panel, me } = session;
    const told = panel === "looking-on" ? lookingOnWords(session) : "";
    most.hidden = !state.contest;
    lookingOn.hidden = !told;
    setText(words, told);
    setText(entry, panel === "joining" ? entryWords(state, me?.id) : "");
    setText(awayCost, ` ${awayWords(session)}`.trimEnd());
  });
}
