// What tells the server that several tabs are one browser, which has one vote.

import { newId } from "./outbox.js";

const KEY = "holecard-device";

/** Empty if storage is switched off, and then each socket counts by itself. */
export function deviceId() {
  try {
    if (!localStorage.getItem(KEY)) localStorage.setItem(KEY, newId());
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}
