// Help for a beginner: how to play, a hint in words, and a note on each move's button.

import { oncePerFrame } from "../../shared/dom.js";
import { setUpHint } from "./hint.js";
import { setUpHowToPlay } from "./how_to_play_offer.js";
import { drawMoveNotes } from "./move_notes.js";

/** @param {import("../state/session.js").Session} session */
export function setUpTeaching(session) {
  const drawHint = setUpHint(session);
  setUpHowToPlay(session);
  function draw() {
    drawHint();
    drawMoveNotes(session);
  }
  session.on("change", oncePerFrame(draw));
}
