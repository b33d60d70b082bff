// The part of Settings in which a player picks a colour and an emoji.

import { byId, make, onSubmit, setText, within } from "../dom/dom.js";
import { drawAvatar, makeAvatar, usualAvatar } from "../people/avatar.js";
import { request } from "../server/api.js";
import { say, sayIfKnown } from "../wording/words.js";

/** @import {Account, Avatar, Welcome} from "../protocol.js" */
/** @import {Page} from "./account_sheet.js" */

export const AVATAR_MARKUP = `
  <details id="avatar" class="fold">
    <summary data-say="avatar.title"><span class="avatar" aria-hidden="true"></span></summary>
    <form class="avatar-form">
      <p id="avatar-taken" class="small-print" role="status"></p>
      <p class="problem" role="alert"></p>
      <div class="row"><span class="avatar" aria-hidden="true"></span><button class="primary" data-say="avatar.save"></button></div>
    </form>
  </details>`;

/** @param {keyof Avatar} part @param {string} value @param {string} spoken @param {HTMLElement} shown */
const makeChoice = (part, value, spoken, shown) =>
  make("label", "", make("input", { type: "radio", name: part, value, "aria-label": spoken }), shown);

/** @param {Welcome} welcome */
function makeChoices({ avatar_colours, avatar_emoji }) {
  const colours = avatar_colours.map((colour) =>
    makeChoice("colour", colour, sayIfKnown(`colour.${colour}`) ?? colour, makeAvatar({ colour, emoji: "" })),
  );
  // A screen reader names an emoji in its own language.
  const emojis = avatar_emoji.map((emoji) => makeChoice("emoji", emoji, emoji, makeAvatar({ colour: "", emoji })));
  return [
    make("fieldset", "", make("legend", "", say("avatar.colour")), ...colours),
    make("fieldset", "", make("legend", "", say("avatar.emoji")), ...emojis),
  ];
}

/** Show each emoji that someone else has in their colour. @param {HTMLFormElement} form @param {Avatar[]} taken @param {string} picked */
function markTaken(form, taken, picked) {
  for (const choice of form.querySelectorAll("label")) {
    const { name, value: emoji } = /** @type {HTMLInputElement} */ (within(choice, "input"));
    if (name !== "emoji") continue;
    const theirs = taken.find((each) => each.emoji === emoji);
    choice.classList.toggle("taken", Boolean(theirs));
    within(choice, "input").setAttribute("aria-label", theirs ? say("avatar.taken", { emoji }) : emoji);
    drawAvatar(within(choice, ".avatar"), theirs ?? { colour: "", emoji });
  }
  const isTaken = taken.some(({ emoji }) => emoji === picked);
  setText(byId("avatar-taken"), isTaken ? say("avatar.taken", { emoji: picked }) : "");
}

/** @param {Welcome} welcome @param {Page} page @returns {(player: Account) => void} what fills it */
export function setUpAvatarPicker(welcome, page) {
  const fold = /** @type {HTMLDetailsElement} */ (byId("avatar"));
  const form = /** @type {HTMLFormElement} */ (within(fold, "form"));
  const preview = within(form, ".avatar");
  form.prepend(...makeChoices(welcome));

  const radios = (/** @type {keyof Avatar} */ part) => /** @type {RadioNodeList} */ (form.elements.namedItem(part));
  const picked = () => ({ colour: radios("colour").value, emoji: radios("emoji").value });
  function draw() {
    const others = Object.entries(page.avatarsAtTable?.() ?? {}).filter(([player]) => player !== page.player()?.id);
    drawAvatar(preview, picked());
    markTaken(
      form,
      others.map(([, avatar]) => avatar),
      picked().emoji,
    );
  }
  /** @param {Account} player */
  function fill(player) {
    const { colour, emoji } = player.avatar ?? page.avatarsAtTable?.()[player.id] ?? usualAvatar(player.id);
    [radios("colour").value, radios("emoji").value] = [colour, emoji];
    drawAvatar(within(fold, "summary .avatar"), picked());
    draw();
  }
  form.addEventListener("change", draw);
  fold.addEventListener("toggle", draw);
  onSubmit(form, async () => {
    const { player } = await request("POST api/me/avatar", picked());
    fill(player);
    fold.open = false;
    within(fold, "summary").focus();
    page.onChange?.(player);
  });
  return fill;
}
