// How the audience's last vote fell, as bars: above the controls, and large on a TV.

import { byId, drawList, make, setText, within } from "../../shared/dom/dom.js";
import { AUDIENCE_AVATAR, makeAvatar } from "../../shared/people/avatar.js";
import { say } from "../../shared/wording/words.js";
import { announce } from "../notices/announcements.js";
import { barsOf, decisionWords, picksWords, shareWords } from "./vote_wording.js";

/** @import {Votes} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */
/** @import {Bar} from "./vote_wording.js" */

const MOST_BARS = 3;

const makeBar = () => make("li", "", make("span"), " ", make("b"));

/** @param {HTMLElement} node @param {Bar} bar */
function drawBar(node, { label, share, isTaken }) {
  node.classList.toggle("taken", isTaken);
  node.style.setProperty("--share", String(share));
  setText(within(node, "span"), label);
  setText(within(node, "b"), shareWords(share));
}

/** @param {Session} session @returns {HTMLElement} */
export function showVotes(session) {
  const [decision, aside, bars] = [make("b"), make("span", "aside"), make("ul", "vote-bars")];
  const traits = { id: "audience-votes", hidden: true, "aria-label": say("audience.title") };
  const node = make("aside", traits, makeAvatar(AUDIENCE_AVATAR), make("p", "decision", decision, " ", aside), bars);
  if (session.isTv) byId("felt").append(node);
  else byId("controls").prepend(node);

  /** The round's last. @returns {Votes | null} */
  function shownVotes() {
    const { audience, round } = session.state;
    return audience?.last?.round === round ? audience.last : null;
  }

  /** It has the time left, and so is drawn with the countdown too. */
  function drawWords() {
    const { state, connection, isTv, trouble } = session;
    const [vote, votes] = [state.audience?.vote, shownVotes()];
    const left = vote?.deadline && !trouble ? Math.ceil((vote.deadline - connection.now()) / 1000) : 0;
    const time = isTv && left > 0 ? say("status.seconds", { seconds: Math.min(left, state.timers.audience) }) : "";
    const now = vote ? `${say("audience.voting")} ${time}`.trim() : "";
    const idle = say(session.voter?.isInAudience ? "audience.you_play" : "audience.plays");
    setText(decision, votes ? decisionWords(votes, state.seats[votes.seat]?.box) : (isTv && now) || idle);
    setText(aside, votes ? now || picksWords(votes) : "");
    node.classList.toggle("open", Boolean(vote));
  }

  session.on("countdown", drawWords);
  session.on("drawn", ({ audience }) => {
    const votes = shownVotes();
    const shown = votes ? barsOf(votes, MOST_BARS) : [];
    const { stage, voter } = session;
    // Someone who has scanned the code in a lobby is told what it is for.
    node.hidden = !audience || (stage.isUp && !(voter?.isInAudience && !stage.result));
    node.classList.toggle("on-a-move", Boolean(votes?.move && shown.length));
    drawList(bars, shown, makeBar, drawBar);
    drawWords();
  });
  session.on("event", ({ event, after }) => {
    if (event.type !== "votes") return;
    const shares = barsOf(event, MOST_BARS).map(({ label, share }) => `${label} ${shareWords(share)}`);
    const news = [decisionWords(event, after.seats[event.seat]?.box), ...shares].join(", ");
    announce(say("box.spoken", { hand: say("audience.name"), news }));
  });
  return node;
}
