// Opening the ledger's dialog.

import { setUpLateSheet } from "./standings.js";

/** @param {import("../state/session.js").Session} session */
export const setUpLedger = (session) => setUpLateSheet(session, "ledger");
