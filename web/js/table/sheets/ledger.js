// Opening the ledger's dialog.

import { loadModule } from "../../shared/load_later.js";
import { setUpLateSheet } from "./standings.js";

/** @param {import("../state/session.js").Session} session */
export const setUpLedger = (session) =>
  setUpLateSheet(session, "ledger", () => loadModule("table/standings/ledger_sheet.js"));
