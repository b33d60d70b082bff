// A link as a QR code. The server works the squares out, and the page draws them.

import { request } from "./api.js";
import { say } from "./wording/words.js";

const SVG = "http://www.w3.org/2000/svg";
const QUIET_ZONE = 3;

/** @param {HTMLElement} frame @returns {(link: string) => Promise<void>} what shows a link in it */
export function showQrIn(frame) {
  let shown = "";
  return async (link) => {
    if (link === shown) return;
    frame.replaceChildren(makePicture((await request("POST api/qr", { text: link })).rows));
    shown = link;
  };
}

/** @param {string[]} rows */
function makePicture(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const picture = document.createElementNS(SVG, "svg");
  const size = rows.length + 2 * QUIET_ZONE;
  picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", say("qr.label"));
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", squares.join(""));
  return picture;
}
