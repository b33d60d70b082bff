// The link, the code and the QR code to hand to friends.

import { isLoopback, request, tableLink } from "../../shared/api.js";
import { setUpSheet } from "../../shared/dialogs.js";
import { byId, inputById, setText, within } from "../../shared/dom.js";
import { drawQr } from "../../shared/qr_code.js";
import { toastError } from "../notices/toast.js";

/** @import {Session} from "../state/session.js" */

/** Move the page to the new code when the host replaces the invite. @param {Session} session @param {number} invite the number of the one in use */
export function followInvite(session, invite) {
  session.on("change", async () => {
    if (session.watchOnly || !session.state || session.state.invite <= invite) return;
    const before = invite;
    invite = session.state.invite;
    try {
      session.moveTo((await request(`api/tables/${session.code}`)).code);
    } catch {
      invite = before;
    }
  });
}

/** @param {Session} session @param {URL} site @param {string} watchCode */
export function setUpInvite(session, site, watchCode) {
  function draw() {
    byId("invite-to-play").hidden = byId("tv-link").hidden = session.watchOnly;
    byId("invite-warning").hidden = !isLoopback(site);
    inputById("watch-link").value = tableLink(watchCode, site);
    byId("stream-link").setAttribute("href", `${tableLink(watchCode)}?tv`);
    if (session.watchOnly) return;
    setText(byId("invite-code"), session.code);
    inputById("invite-link").value = tableLink(session.code, site);
    byId("tv-link").setAttribute("href", `${tableLink(session.code)}?tv`);
    drawQr(within(sheet, ".qr"), tableLink(session.code, site)).catch(toastError);
  }
  const sheet = setUpSheet("invite", draw);
  session.on("moved", () => sheet.open && draw());
}

/** The QR code on a TV that was opened from the invite. @param {Session} session @param {URL} site */
export function showInviteOnTv(session, site) {
  function draw() {
    byId("tv-invite").hidden = false;
    setText(byId("tv-code"), session.code);
    drawQr(within(byId("tv-invite"), ".qr"), tableLink(session.code, site)).catch(() => setTimeout(draw, 5000));
  }
  if (session.watchOnly) return;
  draw();
  session.on("moved", draw);
}
