// Where the seats are not on show, sealed bets turn over in the layout's news, and the biggest stay there for the round.

import { drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { dollars, say } from "../../../shared/wording/words.js";
import { Fitting } from "../../felt/fitting.js";
import { limitsWords } from "./contest_wording.js";
import { TURNING_OVER } from "./face_down_bets.js";

/** @import {Session} from "../../state/session.js" */
/** @import {ContestNews} from "./contest_news.js" */

const MOST_SHOWN = { phone: 2, laptop: 3, tv: 3 };
const APART_MS = 160;

const makeBet = () => make("li", "", makeName(), make("b", "staked"));

/** @param {Session} session @param {ContestNews["words"] | null} news for a TV, which has no controls to show it */
function bettingWords({ state: { contest, phase, rules }, ending }, news) {
  if (contest?.status !== "running" || phase !== "betting") return "";
  if (!news) return say("contest.bets_sealed");
  const limits = ending.news?.line === limitsWords(rules) ? "" : `${limitsWords(rules)} · `;
  return `${limits}${news.limits || say("contest.bets_sealed")}\n${news.stacks}`.trim();
}

/** @param {Session} session @param {ContestNews} news */
export function showBiggestBets(session, news) {
  const [title, list] = [make("span", "bets-title"), make("ol")];
  const node = make("div", "biggest-bets", title, list);
  const [turned, fitting] = [{ round: 0 }, new Fitting(node)];
  session.on("drawNews", ({ parent, screen }) => {
    const { state, names, playback, layout } = session;
    if (!state.contest) return node.remove();
    if (node.parentNode !== parent) parent.append(node);
    const dealt = layout.biggestBets(state);
    const biggest = dealt.slice(0, MOST_SHOWN[screen]);
    // A TV drops those whose names do not fit.
    const areAll = screen !== "tv" && layout.showsEveryone && dealt.length === biggest.length;
    node.classList.toggle("revealed", dealt.length > 0);
    setText(
      title,
      dealt.length
        ? say(areAll ? "contest.bets" : "contest.biggest_bets")
        : bettingWords(session, screen === "tv" ? news.words : null),
    );
    /** @type {string[]} */
    const told = [];
    drawList(list, biggest, makeBet, (row, seat) => {
      const shown = state.seats.find((each) => each?.player === seat.player);
      const isAllIn = shown && shown.stack < state.rules.min_bet && shown.net === null;
      drawName(row, seat, names);
      const staked = isAllIn ? say("contest.all_in", { amount: seat.bet }) : dollars(seat.bet);
      setText(within(row, ".staked"), staked);
      told.push(names.labelOf(seat), staked);
    });
    if (screen === "tv")
      fitting.keep(/** @type {HTMLElement[]} */ ([...list.children]).slice(1), [...told, state.round]);
    if (!dealt.length || turned.round === (turned.round = state.round) || !playback.animated) return;
    // The biggest comes last.
    for (const [place, row] of [...list.children].reverse().entries())
      row.animate(TURNING_OVER, { duration: 700, delay: place * APART_MS, easing: "ease-out", fill: "backwards" });
  });
}
