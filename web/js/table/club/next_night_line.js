// The next night and "I'm in", above the controls of anyone who is not playing just now.

import { byId, inputById, make, setText } from "../../shared/dom/dom.js";
import { nightInWords } from "../../shared/wording/time.js";
import { say } from "../../shared/wording/words.js";

/** @import {Session} from "../state/session.js" */
/** @import {NextNightSheet} from "./next_night_sheet.js" */

/** The invitation, unless its night has begun. @param {Session} session */
export function comingUp({ club, connection }) {
  const invitation = club.next_night.latest;
  const starts = invitation?.next_night?.starts ?? 0;
  return invitation && starts > connection.now() ? { ...invitation, starts } : null;
}

/** @param {Session} session @param {NextNightSheet} sheet */
export function showNextNight(session, sheet) {
  const [when, who] = [make("b"), make("span")];
  const details = make("button", { className: "quiet", onclick: () => sheet.open() }, who, " ", when);
  const answer = make("button");
  const traits = { id: "next-night-line", className: "club-line", hidden: true, "aria-label": say("night.title") };
  const node = make("aside", traits, details, answer);
  byId("controls").prepend(node);

  answer.addEventListener("click", () => {
    if (!session.taps.admit()) return;
    if (comingUp(session)?.you_are_in || (session.needsName && !inputById("name").value.trim())) sheet.open();
    else sheet.answer(true).catch(session.toast.showError);
  });
  session.on("draw", () => {
    const { seat, stage, onScreen } = session;
    const night = (!seat || stage.isUp) && onScreen.recoveryOffer.stage !== "shown" && comingUp(session);
    node.hidden = !night;
    document.body.classList.toggle("with-next-night", Boolean(night));
    if (!night) return;
    setText(when, nightInWords(night.starts));
    setText(
      who,
      [say("night.title"), night.count && say("night.coming", { count: night.count })].filter(Boolean).join(" · "),
    );
    answer.className = night.you_are_in ? "chosen" : "strong";
    setText(answer, say(night.you_are_in ? "night.you_are_in" : "night.in"));
  });
}
