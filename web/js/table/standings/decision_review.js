// The recap's review: each player's accuracy and costliest mistake, fetched on request until it is whole.

import { dollars } from "../../shared/amounts.js";
import { request } from "../../shared/api.js";
import { byId, drawList, make, messageOf, setText, within } from "../../shared/dom.js";
import { printedRank } from "../felt/card_wording.js";
import { drawName, makeName } from "../felt/nameplate.js";

/** @import {Move, Review, Score} from "../../shared/protocol.js" */
/** @import {ReviewedPeriod} from "../state/display_state.js" */
/** @import {Session} from "../state/session.js" */

/** @type {Record<Move, string>} */
const DID = { hit: "hit", stand: "stood", double: "doubled", split: "split", surrender: "surrendered", insure: "insured", decline: "declined insurance" };

const LARGEST_AT_A_GLANCE = 12;

/** A ranked list, with the viewer's row brought to the top of a long one. @template {{player: string}} Row @param {Row[]} rows @param {Session} session */
export function ownFirstInACrowd(rows, { me }) {
  return rows.length > LARGEST_AT_A_GLANCE ? [...rows].sort((one, other) => Number(other.player === me?.id) - Number(one.player === me?.id)) : rows;
}

/** @param {Score} score */
function mistakeWords({ costliest }) {
  if (!costliest) return "No mistakes.";
  const { move, cards, upcard, round, best, cost } = costliest;
  return `Costliest: ${DID[move]} with ${cards.map(printedRank).join("-")} against ${printedRank(upcard)} in round ${round}. To ${best} was worth ${dollars(cost)} more.`;
}

/** @param {Review} review @param {Session} session */
function draw({ rounds, reviewed, players }, session) {
  const done = players.length ? "Against the exact odds for the cards that were left." : "There is no decision to review yet.";
  setText(byId("review-progress"), reviewed < rounds ? `Reviewed ${reviewed} of ${rounds} rounds…` : done);
  session.names.noteCurrent(players);
  const makeRow = () => make("li", "", makeName(), make("b"), make("p", "small-print"));
  drawList(byId("review-scores"), ownFirstInACrowd(players, session), makeRow, (row, score) => {
    drawName(row, score, session.names);
    setText(within(row, "b"), `${Math.floor((100 * score.best) / score.decisions)}% · ${score.best} of ${score.decisions} best`);
    const place = players.length > LARGEST_AT_A_GLANCE && score.player === session.me?.id ? `Number ${players.indexOf(score) + 1} of ${players.length}. ` : "";
    setText(within(row, "p"), place + mistakeWords(score));
  });
}

/** @param {Session} session @returns {(period: ReviewedPeriod | null) => void} what to call with the period on show, or null if there is none to review */
export function setUpReview(session) {
  const sheet = /** @type {HTMLDialogElement} */ (byId("standings"));
  const shown = session.sheets.review;

  /** @param {boolean} isRunning */
  function setRunning(isRunning) {
    shown.isRunning = isRunning;
    byId("start-review").setAttribute("aria-disabled", String(isRunning));
  }

  function clear() {
    shown.loading.begin();
    setRunning(false);
    byId("review-scores").replaceChildren();
    setText(byId("review-progress"), "");
  }

  async function review() {
    const { period } = shown;
    if (shown.isRunning || !period) return;
    const isLatest = shown.loading.begin();
    setRunning(true);
    setText(byId("review-progress"), "Reviewing…");
    try {
      for (let whole = false; !whole; ) {
        const answer = await request("GET api/tables/{code}/review", { code: session.code, period: period });
        if (!isLatest()) return;
        draw(answer, session);
        whole = answer.reviewed >= answer.rounds;
      }
    } catch (error) {
      if (!isLatest()) return;
      setText(byId("review-progress"), messageOf(error));
    }
    setRunning(false);
  }

  byId("start-review").addEventListener("click", review);
  sheet.addEventListener("close", clear);
  const offer = () => (byId("review").hidden = !session.latest.odds || !shown.period);
  session.on("change", offer);
  return (period) => {
    if (shown.period !== (shown.period = period)) clear();
    offer();
  };
}
