// Going to a table. A streamer gets there without its invite ever standing in the address bar.

import { goTo, request, tableLink } from "./api.js";

/** @typedef {"game-night" | "casual-table"} HomeChoice */

const KEY = "holecard-invite-for-";
const CHOICE_KEY = "holecard-choice-for-";

/** @param {string} code @param {HomeChoice} [choice] what its owner has just opened there */
export async function goToTable(code, choice) {
  try {
    if (choice) sessionStorage.setItem(CHOICE_KEY + code, choice);
  } catch {}
  if (!(await request("GET api/welcome")).player?.streaming) return goTo(tableLink(code));
  const { watch_code } = await request("GET api/tables/{code}", { code, brief: true });
  sessionStorage.setItem(KEY + watch_code, code);
  return goTo(tableLink(watch_code));
}

/** Storage may be switched off. @param {string} key */
function takeNote(key) {
  try {
    const note = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return note;
  } catch {
    return null;
  }
}

/** The invite that was left for this address, once. @param {string} watchCode */
export const takeHiddenInvite = (watchCode) => takeNote(KEY + watchCode);

/** The choice on the home page that led to this table, once. @param {string} code */
export const takeHomeChoice = (code) => /** @type {HomeChoice | null} */ (takeNote(CHOICE_KEY + code));
