// What only a TV shows over the game: its request for sound, a timer's last seconds, and a cash table's stories.

import { byId, make, setText } from "../../shared/dom/dom.js";
import { toneOf } from "../../shared/wording/amounts.js";
import { say, signedDollars } from "../../shared/wording/words.js";
import { roundsOver } from "../derived/stakes.js";
import { URGENT_SECONDS } from "./status_line.js";
import { followStories } from "./stories.js";

/** @import {Session} from "../state/session.js" */

const BEAT = { transform: ["scale(1.25)", "none"] };

/** Any tap or key wakes the speaker. The button has the focus, so that a remote's OK key reaches the page. @param {Session} session */
function askForSound(session) {
  const { speaker } = session;
  const words = [make("b", "", say("sound.turn_on")), " ", make("span", "", say("sound.how"))];
  const button = document.body.appendChild(make("button", { id: "sound-prompt", hidden: true }, ...words));
  const drawn = { isAsking: false };
  button.addEventListener("click", () => speaker.wake());
  session.on("drawn", () => {
    button.hidden = !speaker.needsTap;
    if (drawn.isAsking === (drawn.isAsking = speaker.needsTap)) return;
    if (speaker.needsTap) button.focus({ preventScroll: true });
    else speaker.play("win");
  });
  session.on("gone", () => button.remove());
  // Some browsers, and streaming programs, need no tap.
  speaker.wake();
}

/** @param {Session} session */
function showLastSeconds(session) {
  const digit = byId("felt").appendChild(make("p", { id: "last-seconds", hidden: true, "aria-hidden": "true" }));
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const drawn = { seconds: 0 };
  session.on("countdown", ({ seconds }) => {
    const isQuiet = session.stage.isUp || session.mover.clock.isForVote;
    const left = seconds && seconds <= URGENT_SECONDS && !isQuiet ? seconds : 0;
    if (drawn.seconds === (drawn.seconds = left)) return;
    digit.hidden = !left;
    document.body.classList.toggle("last-seconds", left > 0);
    setText(digit, String(left));
    if (!left) return;
    session.speaker.play("tick");
    if (!stillness.matches) digit.animate(BEAT, { duration: 300, easing: "ease-out" });
  });
}

/** A party and a contest keep places of their own. A cash table of seven has those on the TV's board. @param {Session} session */
function tellTheBoardsStories(session) {
  const board = session.sheets.tvStandings;
  /** @type {{standings: typeof board.latest}} */
  const ranked = { standings: null };
  session.on("change", () => {
    const { layout, format, state } = session;
    if (!layout.hasBoards || !format.isForMoney || ranked.standings === (ranked.standings = board.latest)) return;
    const listed = board.latest && !board.latest.night_is_over ? board.latest.night.players : [];
    const players = listed.filter(({ rounds }) => rounds);
    const rows = players.map(({ player, name, net }) => {
      const place = 1 + players.findIndex((each) => each.net === net);
      return { player, name, place, amount: net, score: signedDollars(net), tone: toneOf(net), rise: 0 };
    });
    session.ranking = { title: "", isEarned: true, rows, count: rows.length, round: roundsOver(state) };
  });
  followStories(session);
}

/** @param {Session} session */
export function setUpTvNotices(session) {
  tellTheBoardsStories(session);
  askForSound(session);
  showLastSeconds(session);
  session.changed();
}
