// The recap's review: each player's accuracy and costliest mistake, fetched on request until it is whole.

import { printedRank } from "../../../shared/cards/card_wording.js";
import { byId, drawList, make, messageOf, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { request } from "../../../shared/server/api.js";
import { percent, say } from "../../../shared/wording/words.js";

/** @import {Review, Score} from "../../../shared/protocol.js" */
/** @import {ReviewedPeriod} from "../../state/display_state.js" */
/** @import {Session} from "../../state/session.js" */

const LARGEST_AT_A_GLANCE = 12;

/** A ranked list, with the viewer's row brought to the top of a long one. @template {{player: string}} Row @param {Row[]} rows @param {Session} session */
export function ownFirstInACrowd(rows, { me }) {
  return rows.length > LARGEST_AT_A_GLANCE
    ? [...rows].sort((one, other) => Number(other.player === me?.id) - Number(one.player === me?.id))
    : rows;
}

/** @param {Score} score */
function mistakeWords({ costliest }) {
  if (!costliest) return say("review.no_mistakes");
  const { move, cards, upcard, round, best, cost } = costliest;
  const mistake = say(`review.did_${move}`, {
    cards: cards.map(printedRank).join("-"),
    upcard: printedRank(upcard),
    round: String(round),
  });
  return `${mistake} ${say(`review.best_${best}`, { cost })}`;
}

/** @param {Review} review @param {Session} session @param {boolean} isWhole whether every player is in it, so that a row tells its place */
function draw({ rounds, reviewed, players }, session, isWhole) {
  const done = players.length ? say("review.done") : say("review.nothing");
  setText(byId("review-progress"), reviewed < rounds ? say("review.progress", { reviewed, rounds }) : done);
  session.names.noteCurrent(players);
  const makeRow = () => make("li", "", makeName(), make("b"), make("p", "small-print"));
  drawList(byId("review-scores"), ownFirstInACrowd(players, session), makeRow, (row, score) => {
    drawName(row, score, session.names);
    const share = percent(Math.floor((100 * score.best) / score.decisions) / 100);
    setText(within(row, "b"), say("review.score", { share, best: score.best, decisions: score.decisions }));
    const isMovedUp = players.length > LARGEST_AT_A_GLANCE && score.player === session.me?.id;
    const place =
      isMovedUp && isWhole
        ? `${say("review.place", { place: players.indexOf(score) + 1, players: players.length })} `
        : "";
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
    setText(byId("review-progress"), say("review.working"));
    try {
      for (let whole = false; !whole;) {
        const { showsEveryone } = session.layout;
        const cut = showsEveryone ? {} : session.inBrief;
        const answer = await request("GET api/tables/{code}/review", { code: session.code, period, ...cut });
        if (!isLatest()) return;
        draw(answer, session, showsEveryone);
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
