// Being the host: keeping the role.

import { byId } from "../../shared/dom/dom.js";

/** @import {Session} from "../state/session.js" */

// Well within the three minutes after which the server takes a host for gone.
const HERE_EVERY_MS = 60_000;
const LOOK_EVERY_MS = 5000;

/** Whether the table should hear that this page is awake. @param {Session} session */
function isHereDue({ state, me, ownSeat: seat, saidHere }) {
  const isHost = [state.host, state.absent_host].includes(me?.id ?? "");
  // When the role moves: its holder claims it, and the others show who could have it next.
  if (saidHere.toHost !== state.host) return isHost || Boolean(seat && state.absent_host);
  return isHost && Date.now() - saidHere.at > (state.host === me?.id ? HERE_EVERY_MS : LOOK_EVERY_MS);
}

/** What any page of a host does, a TV too: keeping the role or taking it back, and offering to resume. @param {Session} session */
export function actAsHost(session) {
  byId("resume").addEventListener("click", () =>
    session.send({ type: "configure", paused: false }).catch(session.toast.showError),
  );
  setInterval(() => {
    if (!session.me || session.watchOnly || session.trouble || session.isGone || document.hidden || !isHereDue(session))
      return;
    session.saidHere = { at: Date.now(), toHost: session.state.host };
    session.send({ type: "here" }).catch(() => {});
  }, LOOK_EVERY_MS);
}
