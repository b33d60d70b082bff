// Being the host: keeping the role, and loading its controls, which most people never need.

import { byId } from "../../shared/dom.js";
import { loadModule, loadStyles } from "../../shared/load_later.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

// Well within the three minutes after which the server takes a host for gone.
const HERE_EVERY_MS = 60_000;

/** @param {Session} session */
function stayHost(session) {
  function sayHere() {
    const { state, me } = session;
    const due = Date.now() - session.saidHereAt > (state.absent_host === me?.id ? 5000 : HERE_EVERY_MS);
    if (!me || session.watchOnly || session.trouble || document.hidden || !due) return;
    if (state.host !== me.id && state.absent_host !== me.id) return;
    session.saidHereAt = Date.now();
    // With nobody else seated there is nobody for the role to pass to.
    if (state.seats.some((seat) => seat && !seat.bot && seat.player !== me.id)) session.send({ type: "here" }).catch(() => {});
    else session.saidHereAt = 0;
  }
  setInterval(sayHere, 5000);
}

/** @param {Session} session */
async function loadControls(session) {
  await new Promise((resolve) => session.on("change", () => session.mayHost && resolve(null)));
  /** @type {[typeof import("./host_sheet.js"), typeof import("./people.js"), typeof import("../controls/party_offer.js"), void]} */
  const [sheet, people, offer] = await Promise.all([
    loadModule("table/sheets/host_sheet.js"),
    loadModule("table/sheets/people.js"),
    loadModule("table/controls/party_offer.js"),
    loadStyles("sheets/host.css"),
  ]);
  sheet.setUpHostSheet(session, people);
  offer.setUpPartyOffer(session);
  session.changed();
}

/** @param {Session} session @returns {(state: TableView) => void} nothing to draw: the controls draw themselves once loaded */
export function setUpHost(session) {
  byId("open-host").hidden = true;
  stayHost(session);
  loadControls(session);
  return () => {};
}
