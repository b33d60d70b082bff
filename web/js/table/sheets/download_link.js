// A link that saves a file. Followed as it is, a failure would replace the table with an error page.

import { make, setText, within } from "../../shared/dom/dom.js";
import { SITE } from "../../shared/server/api.js";
import { locale, say } from "../../shared/wording/words.js";

const ANSWER_WITHIN_MS = 10_000;
// Safari reads the file only after asking whether to save it.
const FILE_KEPT_MS = 5 * 60_000;

/** A ledger's CSV, written as the reader's spreadsheet expects. @param {string} code @param {string} [night] */
export function ledgerAddress(code, night) {
  const query = new URLSearchParams(night ? { night } : {});
  if ((0.5).toLocaleString(locale(), { numberingSystem: "latn" }).includes(",")) query.set("decimal", "comma");
  return Object.assign(new URL(`api/tables/${code}/ledger.csv`, SITE), { search: String(query) }).href;
}

/** @param {string} address @returns {Promise<string>} why it failed, or nothing */
export async function download(address) {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(address, { signal: silence.signal });
    clearTimeout(timer);
    if (response.status === 404) return say("history.download_gone");
    if (response.status === 429) return say("history.download_too_many");
    if (!response.ok) return say("history.download_refused");
    const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
    const file = URL.createObjectURL(await response.blob());
    make("a", { href: file, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(file), FILE_KEPT_MS);
    return "";
  } catch {
    return say("history.download_offline");
  }
}

/** Have a link in a sheet save its file, or say in the sheet's `.problem` why not. @param {HTMLElement} link @param {HTMLElement} sheet */
export function downloadOnClick(link, sheet) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    // The second click of a double click.
    if (event.detail > 1) return;
    const problem = within(sheet, ".problem");
    setText(problem, "");
    const failure = await download(/** @type {HTMLAnchorElement} */ (link).href);
    setText(problem, failure);
    if (failure) problem.scrollIntoView({ block: "nearest" });
  });
  return link;
}
