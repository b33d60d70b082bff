// A link as a QR code. The server works the squares out, and the page draws them.

import { makeShape } from "../dom/dom.js";
import { say } from "../wording/words.js";
import { request } from "./api.js";

const QUIET_ZONE = 3;
const RETRY_MS = 5000;

/** @param {HTMLElement} frame @returns {(link: string) => Promise<void>} what shows a link in it */
export function showQrIn(frame) {
  let [shown, wanted] = ["", ""];
  return async (link) => {
    wanted = link;
    if (link === shown) return;
    // The picture before may be of an invite that must no longer be seen.
    frame.replaceChildren();
    shown = "";
    const { rows } = await request("POST api/qr", { text: link });
    if (link !== wanted) return;
    frame.replaceChildren(makePicture(rows));
    shown = link;
  };
}

/** Like `showQrIn`, for a screen that has no place for an error: it keeps trying. @param {HTMLElement} frame */
export function keepQrIn(frame) {
  const showQr = showQrIn(frame);
  let retry = 0;
  /** @param {string} link */
  return function show(link) {
    clearTimeout(retry);
    showQr(link).catch(() => (retry = setTimeout(() => frame.isConnected && show(link), RETRY_MS)));
  };
}

/** @param {string[]} rows */
function makePicture(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const path = makeShape("path", { d: squares.join("") });
  return makeShape("svg", { viewBox, role: "img", "aria-label": say("qr.label") }, path);
}
