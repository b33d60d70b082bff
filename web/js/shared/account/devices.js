// The part of Settings about a player's devices, their recovery code and the server's password.

import { byId, inputAt, inputById, onSubmit, setText, within } from "../dom/dom.js";
import { isLoopback, keptPlayer, reachableSite, request, requireCookies } from "../server/api.js";
import { showQrIn } from "../server/qr_code.js";
import { say } from "../wording/words.js";
import { offerNewCode, setUpDeleting, setUpSigningOutOthers } from "./account_endings.js";

/** @import {Account, Welcome} from "../protocol.js" */

const PROBLEM = '<p class="problem" role="alert"></p>';
export const DEVICES_MARKUP = `
  <details id="devices" class="fold"><summary></summary>
  <div id="known-player">
    <form id="move-device">
      <div class="row"><button data-say="account.move"></button></div>${PROBLEM}
    </form>
    <div id="move-result" hidden>
      <div class="scan"><div class="qr"></div><p data-say="account.scan"></p></div>
      <div class="row"><label data-say="account.link"> <input id="move-link" translate="no" readonly></label><button class="copy" data-say="copy"></button></div>
      <p id="move-warning" class="small-print"></p>
    </div>
    <form id="sign-out-others">
      <div class="row"><button data-say="account.sign_out_others"></button></div>
      <p id="signed-out" role="status"></p>${PROBLEM}
    </form>
    <form id="replace-recovery" hidden>
      <div class="row"><button class="strong" data-say="account.replace_code"></button></div>
      <p class="small-print" data-say="account.code_survives"></p>${PROBLEM}
    </form>
    <form id="make-recovery">
      <div class="row"><button data-say="account.make_code"></button></div>
      <p class="small-print" data-say="account.code_note"></p>${PROBLEM}
    </form>
    <div id="recovery-result" class="row" hidden>
      <label data-say="account.write_down"> <input id="recovery-code" translate="no" readonly></label><button class="copy" data-say="copy"></button>
    </div>
    <form id="give-password" novalidate>
      <div class="row"><label data-say="account.password"><input type="password" autocomplete="current-password"></label><button data-say="account.give_password"></button></div>
      ${PROBLEM}<p role="status"></p>
    </form>
  </div>
  <form id="recover" novalidate>
    <div class="row">
      <label data-say="account.type_code"> <input id="typed-recovery" translate="no" autocomplete="off" autocapitalize="characters" spellcheck="false"></label>
      <button data-say="account.sign_in"></button>
    </div>${PROBLEM}
  </form>
  <form id="delete-me">
    <div class="row"><button class="ending" data-say="account.delete"></button></div>${PROBLEM}
  </form>
  </details>`;

/** @param {Account} player whom signing in as another would replace */
export const replacingWords = ({ name }) => say("account.replacing", { name: `\u2068${name}\u2069` });

async function showNewRecoveryCode() {
  inputById("recovery-code").value = (await request("POST api/me/recovery-code")).recovery_code;
  offerNewCode(false);
  byId("recovery-result").hidden = false;
  byId("recovery-result").scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLDialogElement} sheet @param {Welcome} welcome
 * @param {{player: () => Account | null, tableCode?: () => string}} page @returns {() => void} what to call as the dialog opens
 */
export function setUpDevices(sheet, welcome, { player, tableCode }) {
  // Kept out of the page until the dialog opens, since the home page has a password field of its own.
  const passwordForm = byId("give-password");
  passwordForm.remove();
  const showQr = showQrIn(within(byId("account"), ".qr"));

  onSubmit(passwordForm, async () => {
    await request("POST api/me/password", { password: inputAt("#give-password input").value });
    within(passwordForm, ".row").remove();
    setText(within(passwordForm, "[role=status]"), say("account.password_taken"));
    // The home page then has other tables to list.
    if (!tableCode) location.reload();
  });
  onSubmit(byId("move-device"), async () => {
    // After the #, which a browser never sends, so that no log on the way holds it.
    const oneTime = await request("POST api/me/link");
    const fragment = new URLSearchParams({ link: oneTime.link, table: tableCode?.() ?? "" });
    const link = `${reachableSite(welcome)}#${fragment}`;
    inputById("move-link").value = link;
    setText(byId("move-warning"), isLoopback(new URL(link)) ? say("only_this_computer") : "");
    await showQr(link);
    byId("move-result").hidden = false;
    byId("move-result").scrollIntoView({ block: "nearest" });
  });
  onSubmit(byId("make-recovery"), async () => {
    const { has_recovery_code } = await request("GET api/welcome");
    if (has_recovery_code && !confirm(say("account.confirm_new_code"))) return;
    await showNewRecoveryCode();
  });
  onSubmit(byId("replace-recovery"), showNewRecoveryCode);
  setUpSigningOutOthers();
  setUpDeleting(sheet, player);
  onSubmit(byId("recover"), async () => {
    requireCookies();
    // Asked afresh, since another tab may have made a player.
    const { player: present } = await request("GET api/welcome");
    if (present && !confirm(`${replacingWords(present)} ${say("account.confirm_sign_in")}`)) return;
    await request("POST api/sign-in", { recovery_code: inputById("typed-recovery").value });
    await keptPlayer();
    location.reload();
  });

  return () => {
    byId("known-player").hidden = byId("delete-me").hidden = !player();
    byId("move-result").hidden = byId("recovery-result").hidden = true;
    offerNewCode(false);
    setText(byId("signed-out"), "");
    if (welcome.needs_password) byId("known-player").append(passwordForm);
  };
}
