// A voter's score, and the switch between voting and taking a seat for someone who has the invite.

import { make, setText } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";

/** @import {Session} from "../state/session.js" */
/** @import {Voter} from "./voter.js" */

/** @param {Session} session @param {Voter} voter @param {HTMLElement} parent */
export function showVoterLine(session, voter, parent) {
  const [majority, book, change] = [make("span"), make("span"), make("button")];
  const score = make("p", "voter-score", majority, " ", book);
  parent.append(score, change);
  change.addEventListener("click", () => {
    if (!session.taps.admit()) return;
    voter.hasChosenToVote = !voter.hasChosenToVote;
    session.changed();
  });
  session.on("draw", () => {
    const { isVoting, notes } = voter;
    score.hidden = !isVoting;
    setText(majority, notes.latest.majority.of ? say("audience.with_crowd", notes.latest.majority) : "");
    setText(book, notes.latest.book.of ? say("audience.with_book", notes.latest.book) : "");
    change.hidden = session.watchOnly || !voter.mayJoin || session.stage.isUp;
    setText(change, say(isVoting ? "audience.take_seat" : "audience.join_vote"));
  });
}
