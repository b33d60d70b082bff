// Going to a table. A streamer gets there without its invite ever standing in the address bar.

import { goTo, request, tableLink } from "./api.js";

const KEY = "holecard-invite-for-";

/** @param {string} code */
export async function goToTable(code) {
  if (!(await request("GET api/welcome")).streaming) return goTo(tableLink(code));
  const { watch_code } = await request("GET api/tables/{code}", { code, brief: true });
  sessionStorage.setItem(KEY + watch_code, code);
  return goTo(tableLink(watch_code));
}

/** The invite that was left for this address, once. @param {string} watchCode */
export function takeHiddenInvite(watchCode) {
  try {
    const code = sessionStorage.getItem(KEY + watchCode);
    sessionStorage.removeItem(KEY + watchCode);
    return code;
  } catch {
    return null;
  }
}
