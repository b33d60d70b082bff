// The parts of the Settings dialog that end something: a player's other devices, or the player.

import { byId, make, onSubmit, setText } from "../dom/dom.js";
import { SITE, request } from "../server/api.js";
import { say } from "../wording/words.js";
import { forgetOwnNotes } from "./own_notes.js";

/** @import {Account} from "../protocol.js" */

/** In place of the usual button for a recovery code. @param {boolean} isOffered */
export function offerNewCode(isOffered) {
  byId("replace-recovery").hidden = !isOffered;
  byId("make-recovery").hidden = isOffered;
}

export function setUpSigningOutOthers() {
  onSubmit(byId("sign-out-others"), async () => {
    await request("POST api/me/sign-out-others");
    // That has also ended any one-time link.
    byId("move-result").hidden = true;
    // Whoever has the code could sign straight back in.
    const { has_recovery_code } = await request("GET api/welcome");
    setText(byId("signed-out"), say("account.others_signed_out"));
    offerNewCode(has_recovery_code);
  });
}

/** @param {HTMLDialogElement} sheet @param {() => Account | null} player */
export function setUpDeleting(sheet, player) {
  onSubmit(byId("delete-me"), async () => {
    if (!confirm(say("account.confirm_delete", { name: `\u2068${player()?.name ?? ""}\u2069` }))) return;
    const { finished } = await request("POST api/me/delete");
    forgetOwnNotes();
    // A table behind the dialog goes on taking notes.
    addEventListener("pagehide", forgetOwnNotes);
    const words = finished ? say("account.deleted") : `${say("account.deleted")} ${say("account.still_deleting")}`;
    const farewell = make("p", { className: "farewell", tabIndex: -1 }, words);
    for (const id of ["own-look", "switches", "own-money", "devices"]) byId(id).hidden = true;
    sheet.append(farewell);
    farewell.focus();
    const leave = () => location.replace(SITE);
    if (sheet.open) sheet.addEventListener("close", leave);
    else leave();
  });
}
