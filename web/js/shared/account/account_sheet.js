// The Settings dialog, on both pages: name, avatar, language, switches, bankroll and devices.

import { addSheet, setUpSheet } from "../dom/dialogs.js";
import { byId, inputAt, inputById, onSubmit, setText, within } from "../dom/dom.js";
import { request } from "../server/api.js";
import { makeLanguageSwitch } from "../startup/language_choice.js";
import { say } from "../wording/words.js";
import { AVATAR_MARKUP, setUpAvatarPicker } from "./avatar_picker.js";
import { DEVICES_MARKUP, setUpDevices } from "./devices.js";
import { Preferences } from "./preferences.js";
import { setUpStatement } from "./statement_sheet.js";

/** @import {Account, Avatar, Welcome} from "../protocol.js" */

/**
 * @typedef {object} Page
 * @property {() => Account | null} player
 * @property {(player: Account) => void} [onChange] of the name or the avatar
 * @property {() => Record<string, Avatar>} [avatarsAtTable] by player
 * @property {Preferences} [preferences] the page's own, if it goes by them
 * @property {() => void} [onPreference]
 * @property {() => string} [tableCode] where another device should carry on
 * @property {boolean} [onlyWatches] such a page may be on a stream, so it shows nothing of a player
 */

const SWITCHES = /** @type {const} */ (["sound", "standOn21", "shortcuts"]);
const MARKUP = `
  <dialog id="account" data-say-heading="account.title">
    <div id="own-look">
      <form id="rename" novalidate>
        <div class="row"><label data-say="account.name"><input id="new-name" translate="no" dir="auto"></label><button data-say="account.rename"></button></div>
        <p id="renamed" class="small-print" role="status"></p><p class="problem" role="alert"></p>
      </form>
      ${AVATAR_MARKUP}
    </div>
    <div id="switches">
      <label class="check"><input data-preference="sound" type="checkbox"><span data-say="account.sound"></span></label>
      <label id="standing-on-21" class="check"><input data-preference="standOn21" type="checkbox"><span data-say="account.stand_on_21"></span></label>
      <label class="check with-keyboard"><input data-preference="shortcuts" type="checkbox"><span data-say="account.shortcuts"></span></label>
    </div>
    <div id="own-money" class="row"><button id="open-statement" data-say="statement.title"></button></div>
    ${DEVICES_MARKUP}
  </dialog>`;

/** @param {Page} page @returns {() => void} what draws them */
function setUpSwitches({ preferences = new Preferences(), onPreference }) {
  const boxFor = (/** @type {string} */ name) => inputAt(`[data-preference="${name}"]`);
  const draw = () => SWITCHES.forEach((name) => (boxFor(name).checked = preferences[name]));
  for (const name of SWITCHES) {
    boxFor(name).addEventListener("change", () => {
      preferences.set(name, boxFor(name).checked);
      onPreference?.();
    });
  }
  preferences.followOtherTabs(draw);
  return draw;
}

/** The button `#open-account` opens it. @param {Welcome} welcome @param {Page} page */
export function setUpAccount(welcome, page) {
  const { onChange, onlyWatches = false } = page;
  addSheet(MARKUP);
  byId("switches").prepend(Object.assign(makeLanguageSwitch(), { className: "beside" }));
  byId("standing-on-21").hidden = byId("devices").hidden = onlyWatches;
  const sheet = setUpSheet("account", () => {
    const player = onlyWatches ? null : page.player();
    byId("own-look").hidden = byId("own-money").hidden = !player;
    inputById("new-name").value = player?.name ?? "";
    setText(byId("renamed"), "");
    setText(within(byId("devices"), "summary"), player ? say("account.devices") : say("have_recovery_code"));
    if (player) fillAvatar(player);
    drawSwitches();
    resetDevices();
  });
  const drawSwitches = setUpSwitches(page);
  const fillAvatar = setUpAvatarPicker(welcome, page);
  const resetDevices = setUpDevices(sheet, welcome, page);
  setUpStatement();

  onSubmit(byId("rename"), async () => {
    setText(byId("renamed"), "");
    const { player } = await request("POST api/me/name", { name: inputById("new-name").value });
    setText(byId("renamed"), say("account.renamed", { name: `\u2068${player.name}\u2069` }));
    onChange?.(player);
  });
}

/** Open the dialog at its part about devices and recovery codes. */
export function showDevices() {
  byId("open-account").click();
  /** @type {HTMLDetailsElement} */ (byId("devices")).open = true;
}
