// Which of the host's controls are in view at each moment. The others wait under "More options".

import { byId } from "../../shared/dom/dom.js";

/** @import {Session} from "../state/session.js" */

const AFTER_A_PODIUM = ["open-settings", "hold-contest", "stop-contest", "plan-night"];
/** The controls' ids, for a host who is `alone` or has `company`. */
const IN_VIEW = {
  lobby: { alone: ["open-settings", "add-bot", "stop-contest"], company: ["locking", "open-settings", "stop-contest"] },
  contest: { alone: ["pausing", "stop-contest"], company: ["pausing", "locking", "stop-contest"] },
  cash: {
    alone: ["open-settings", "add-bot", "hold-contest"],
    company: ["pausing", "open-settings", "hold-contest", "end-night"],
  },
  podium: { alone: AFTER_A_PODIUM, company: AFTER_A_PODIUM },
};

/** @param {Session} session @returns {keyof typeof IN_VIEW} */
export function hostMoment({ stage, format }) {
  if (stage.isUp) return stage.result ? "podium" : "lobby";
  return format.isForMoney ? "cash" : "contest";
}

/** @param {Session} session */
function idsInView(session) {
  const { state, me, connection } = session;
  const hasCompany = state.seats.some((seat) => seat && !seat.bot && seat.player !== me?.id);
  // What has been turned on is not to be forgotten.
  const turnedOn = [state.paused && "pausing", state.locked && "locking", state.listed && "listing"];
  // One watcher is usually someone between seats.
  const forWatchers = (state.audience || session.isStreaming || connection.watchers > 1) && "add-audience";
  return [...IN_VIEW[hostMoment(session)][hasCompany ? "company" : "alone"], ...turnedOn, forWatchers];
}

/** Call this once all the controls are in `#host-more`. @param {Session} session @returns {() => void} what sorts them */
export function setUpHostMoments(session) {
  const controls = [...byId("host-more").children];
  return () => {
    const inView = idsInView(session);
    session.sheets.host.moment = hostMoment(session);
    for (const control of controls) byId(inView.includes(control.id) ? "host-now" : "host-more").append(control);
  };
}
