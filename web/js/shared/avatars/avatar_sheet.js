// The dialog in which a player picks a colour and an emoji, on both pages.

import { request } from "../api.js";
import { setUpSheet } from "../dialogs.js";
import { make, onSubmit } from "../dom.js";
import { say, sayIfKnown } from "../wording/words.js";
import { drawAvatar, makeAvatar, usualAvatar } from "./avatar.js";

/** @import {Account, Avatar, Welcome} from "../protocol.js" */

/** @param {keyof Avatar} part @param {string} value @param {string} spoken @param {HTMLElement} shown */
function makeChoice(part, value, spoken, shown) {
  const input = Object.assign(make("input"), { type: "radio", name: part, value });
  input.setAttribute("aria-label", spoken);
  return make("label", "", input, shown);
}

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

/**
 * The button `#open-avatar` opens it.
 * @param {Welcome} welcome @param {{player: () => Account | null, onPicked?: (player: Account) => void}} page
 */
export function setUpAvatarSheet(welcome, { player, onPicked }) {
  const title = Object.assign(make("h2", "", say("avatar.title")), { id: "avatar-title" });
  const heading = Object.assign(make("form", "sheet-title", title, make("button", "quiet", say("close"))), {
    method: "dialog",
  });
  const [preview, problem] = [makeAvatar(), make("p", "problem")];
  problem.setAttribute("role", "alert");
  const form = make(
    "form",
    "avatar-form",
    ...makeChoices(welcome),
    problem,
    make("div", "row", preview, make("button", "primary", say("avatar.save"))),
  );
  const sheet = document.body.appendChild(Object.assign(make("dialog", "", heading, form), { id: "avatar" }));
  sheet.setAttribute("aria-labelledby", title.id);

  const radios = (/** @type {keyof Avatar} */ part) => /** @type {RadioNodeList} */ (form.elements.namedItem(part));
  const picked = () => ({ colour: radios("colour").value, emoji: radios("emoji").value });
  setUpSheet("avatar", () => {
    const { colour, emoji } = player()?.avatar ?? usualAvatar(player()?.id ?? "");
    [radios("colour").value, radios("emoji").value] = [colour, emoji];
    drawAvatar(preview, picked());
  });
  form.addEventListener("change", () => drawAvatar(preview, picked()));
  onSubmit(form, async () => {
    const answer = await request("POST api/me/avatar", picked());
    onPicked?.(answer.player);
    sheet.close();
  });
}
