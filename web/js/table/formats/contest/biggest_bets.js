// Where the seats are not on show, sealed bets turn over in the layout's news, and the biggest stay there for the round.

import { drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { dollars, say } from "../../../shared/wording/words.js";
import { limitsWords } from "./contest_wording.js";
import { TURNING_OVER } from "./face_down_bets.js";

/** @import {TableView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {ContestNews} from "./contest_news.js" */

const MOST_SHOWN = { phone: 2, laptop: 3, tv: 3 };
const APART_MS = 160;

const makeBet = () => make("li", "", makeName(), make("b", "staked"));

/** @param {TableView} state @param {number} dealt how many have cards @param {number} shown @param {ContestNews["words"] | null} news for a TV, which has no controls to show it */
function titleOf({ contest, phase, rules }, dealt, shown, news) {
  if (dealt) return say(dealt > shown ? "contest.biggest_bets" : "contest.bets");
  if (contest?.status !== "running" || phase !== "betting") return "";
  if (!news) return say("contest.bets_sealed");
  return `${limitsWords(rules)} · ${news.limits || say("contest.bets_sealed")}\n${news.stacks}`.trim();
}

/** @param {Session} session @param {ContestNews} news */
export function showBiggestBets(session, news) {
  const [title, list] = [make("span", "bets-title"), make("ol")];
  const node = make("div", "biggest-bets", title, list);
  const turned = { round: 0 };
  session.on("drawNews", ({ parent, screen }) => {
    const { state, names, playback, layout } = session;
    if (!state.contest) return node.remove();
    if (node.parentNode !== parent) parent.append(node);
    // The biggest of some seats are no news.
    const dealt = (layout.showsEveryone ? state.seats : []).flatMap((seat) => (seat?.hands.length ? [seat] : []));
    const biggest = dealt.sort((one, other) => other.bet - one.bet).slice(0, MOST_SHOWN[screen]);
    node.classList.toggle("revealed", dealt.length > 0);
    setText(title, titleOf(state, dealt.length, biggest.length, screen === "tv" ? news.words : null));
    drawList(list, biggest, makeBet, (row, seat) => {
      const isAllIn = seat.stack < state.rules.min_bet && seat.net === null;
      drawName(row, seat, names);
      setText(within(row, ".staked"), isAllIn ? say("contest.all_in", { amount: seat.bet }) : dollars(seat.bet));
    });
    if (!dealt.length || turned.round === (turned.round = state.round) || !playback.animated) return;
    // The biggest comes last.
    for (const [place, row] of [...list.children].reverse().entries())
      row.animate(TURNING_OVER, { duration: 700, delay: place * APART_MS, easing: "ease-out", fill: "backwards" });
  });
}
