// The watch link, by which the audience votes: offered to the host, and as a QR code on the TV.

import { addSheet, closeSheets, showSheet, wireSheet } from "../../shared/dom/dialogs.js";
import { byId, inputById, make, showProblem, within } from "../../shared/dom/dom.js";
import { AUDIENCE_ID } from "../../shared/people/names.js";
import { isLoopback, tableLink } from "../../shared/server/api.js";
import { keepQrIn } from "../../shared/server/qr_code.js";
import { say } from "../../shared/wording/words.js";

/** @import {Session} from "../state/session.js" */

const SHEET = `
  <dialog id="audience-link" data-say-heading="audience.plays">
    <div class="scan"><div class="qr"></div><p data-say="audience.how"></p></div>
    <div class="row">
      <label data-say="audience.link"> <input id="vote-link" translate="no" readonly /></label>
      <button class="copy primary" data-say-aria-label="invite.watch.copy" data-say="copy"></button>
    </div>
    <p class="small-print" data-say="only_this_computer"></p>
    <div class="row"><a class="button" target="_blank" data-say="audience.stream"></a></div>
    <div class="row"><button class="ending" data-say="audience.remove"></button></div>
    <p class="problem" role="alert"></p>
  </dialog>`;

/** @param {Session} session */
function addLinkSheet(session) {
  addSheet(SHEET);
  const [sheet, link] = [wireSheet("audience-link"), tableLink(session.watchCode, session.site)];
  inputById("vote-link").value = link;
  keepQrIn(within(sheet, ".qr"))(link);
  within(sheet, ".small-print").hidden = !isLoopback(session.site);
  within(sheet, "a").setAttribute("href", `${tableLink(session.watchCode)}?tv`);
  within(sheet, ".ending").addEventListener("click", () =>
    session.send({ type: "remove", player: AUDIENCE_ID }).then(
      () => sheet.close(),
      (error) => showProblem(sheet, error),
    ),
  );
  session.on("change", () => (session.mayHost && session.latest.audience) || sheet.close());
  return sheet;
}

/** @param {Session} session */
export function offerWatchLink(session) {
  const added = /** @type {HTMLDialogElement | null} */ (document.getElementById("audience-link"));
  const sheet = added ?? addLinkSheet(session);
  closeSheets();
  showProblem(sheet, "");
  showSheet(sheet);
}

/** @param {Session} session a TV's */
export function showWatchCode(session) {
  const [qr, words] = [make("div", "qr"), make("p", "", say("audience.scan"))];
  const node = make("aside", { id: "tv-vote", className: "board", "aria-label": say("audience.link") }, qr, words);
  keepQrIn(qr)(tableLink(session.watchCode, session.site));
  session.on("drawn", ({ audience }) => {
    const { stage } = session;
    const home = byId(stage.isUp ? "stage" : "felt");
    node.hidden = !audience || Boolean(stage.result);
    document.body.classList.toggle("with-two-codes", Boolean(audience) && !session.hidesInvite);
    if (node.parentNode !== home) home.append(node);
  });
}
