// Showing the host of a new casual table how to bring friends to it.

import { byId, make } from "../../shared/dom/dom.js";
import { say } from "../../shared/wording/words.js";
import { addOffer } from "../controls/offer.js";

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export function setUpInviteOffer(session) {
  if (session.homeChoice !== "casual-table") return;
  const show = addOffer(session, {
    id: "invite-offer",
    label: say("lobby.invite"),
    decline: say("turn.no_thanks"),
    accept: make("button", "strong", say("lobby.invite")),
    onAccept: () => byId("open-invite").click(),
    onDecline() {
      session.homeChoice = null;
      session.changed();
    },
  });
  session.on("draw", ({ seats }) => {
    const isUnderWay = seats.some((seat) => seat && (seat.hands.length || seat.player !== session.me?.id));
    if (isUnderWay || session.stage.isUp) session.homeChoice = null;
    show(session.homeChoice ? say("lobby.table_ready") : "");
  });
}
