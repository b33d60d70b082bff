// The dialog for a player's name and devices, on both pages.

import { ONLY_THIS_COMPUTER, isLoopback, keptPlayer, reachableSite, request, requireCookies } from "./api.js";
import { setUpSheet } from "./dialogs.js";
import { byId, inputById, make, onSubmit, setText, within } from "./dom.js";
import { showQrIn } from "./qr_code.js";

/** @import {Account, Welcome} from "./protocol.js" */

const PROBLEM = '<p class="problem" role="alert"></p>';
const MARKUP = `
  <form method="dialog" class="sheet-title"><h2 id="account-title">Name and devices</h2><button class="quiet">Close</button></form>
  <div id="known-player">
    <form id="rename" novalidate>
      <div class="row"><label>New name <input id="new-name" dir="auto"></label><button>Rename</button></div>${PROBLEM}
    </form>
    <form id="move-device">
      <div class="row"><button>Move to another device</button></div>${PROBLEM}
    </form>
    <div id="move-result" hidden>
      <div class="scan"><div class="qr"></div><p>Scan it on your other device. It works once, for ten minutes, and whoever opens it plays as you.</p></div>
      <div class="row"><label>One-time link <input id="move-link" readonly></label><button class="copy">Copy</button></div>
      <p id="move-warning" class="small-print"></p>
    </div>
    <form id="make-recovery">
      <div class="row"><button>Make a recovery code</button></div>
      <p class="small-print">It gets your bankroll back if this browser forgets you, or the host’s address changes. A new code replaces the old.</p>${PROBLEM}
    </form>
    <div id="recovery-result" class="row" hidden>
      <label>Write this down <input id="recovery-code" readonly></label><button class="copy">Copy</button>
    </div>
  </div>
  <form id="recover" novalidate>
    <div class="row">
      <label>Sign in with a recovery code <input id="typed-recovery" autocomplete="off" autocapitalize="characters" spellcheck="false"></label>
      <button>Sign in</button>
    </div>${PROBLEM}
  </form>`;

/** @param {Account} player whom signing in as another would replace */
export const replacingWords = ({ name }) => `This browser then stops being ${name}; make a recovery code first to keep that bankroll.`;

/**
 * @param {Welcome} welcome
 * @param {{player: () => Account | null, tableCode?: () => string, onRename?: (player: Account) => void}} page
 */
export function setUpAccount(welcome, { player, tableCode, onRename }) {
  const sheet = document.body.appendChild(make("dialog"));
  sheet.id = "account";
  sheet.setAttribute("aria-labelledby", "account-title");
  sheet.innerHTML = MARKUP;
  const showQr = showQrIn(within(sheet, ".qr"));
  setUpSheet("account", () => {
    byId("known-player").hidden = !player();
    byId("move-result").hidden = byId("recovery-result").hidden = true;
    inputById("new-name").value = player()?.name ?? "";
  });

  onSubmit(byId("rename"), async () => {
    const answer = await request("POST api/me/name", { name: inputById("new-name").value });
    onRename?.(answer.player);
    sheet.close();
  });
  onSubmit(byId("move-device"), async () => {
    // After the #, which a browser never sends, so that no log on the way holds it.
    const fragment = new URLSearchParams({ link: (await request("POST api/me/link")).link, table: tableCode?.() ?? "" });
    const link = `${reachableSite(welcome)}#${fragment}`;
    inputById("move-link").value = link;
    setText(byId("move-warning"), isLoopback(new URL(link)) ? ONLY_THIS_COMPUTER : "");
    await showQr(link);
    byId("move-result").hidden = false;
  });
  onSubmit(byId("make-recovery"), async () => {
    const { has_recovery_code } = await request("GET api/welcome");
    if (has_recovery_code && !confirm("Make a new recovery code? The one that you have stops working.")) return;
    inputById("recovery-code").value = (await request("POST api/me/recovery-code")).recovery_code;
    byId("recovery-result").hidden = false;
    byId("recovery-result").scrollIntoView({ block: "nearest" });
  });
  onSubmit(byId("recover"), async () => {
    requireCookies();
    // Asked afresh, since another tab may have made a player.
    const { player: present } = await request("GET api/welcome");
    if (present && !confirm(`${replacingWords(present)} Sign in?`)) return;
    await request("POST api/sign-in", { recovery_code: inputById("typed-recovery").value });
    await keptPlayer();
    location.reload();
  });
}
