// Which language a page is in: the one picked with the switch, or else the first of the browser's that there is.

import { make } from "../dom.js";
import { loadModule } from "../load_later.js";
import { locale, say, useLanguage } from "./words.js";

/** Each by the name of its file in `languages/`, and in its own words. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", es: "Español", de: "Deutsch", fr: "Français", zh: "简体中文" };

const KEY = "holecard-language";

/** @param {string} tag */
const codeOf = (tag) => tag.toLowerCase().split("-")[0];

/** The browser's own tag is kept if it has one for that language, since Mexico writes numbers unlike Spain.
 * @param {string | null} picked @param {readonly string[]} browsers */
export function localeFor(picked, browsers) {
  const code = [picked ?? "", ...browsers].map(codeOf).find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en";
  // Some systems hand on a tag such as `en-US@posix`, which `Intl` refuses.
  return browsers.find((tag) => codeOf(tag) === code && /^[a-z]+(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag)) ?? code;
}

function pickedLanguage() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return history.state?.language ?? null;
  }
}

export async function loadLanguage() {
  const tag = localeFor(pickedLanguage(), navigator.languages);
  /** @type {typeof import("../../languages/en.js")} */
  const { WORDS } = await loadModule(`languages/${codeOf(tag)}.js`);
  useLanguage(WORDS, tag);
  document.documentElement.lang = WORDS.language_tag;
}

/** The page is loaded afresh in the language picked, which costs a player nothing: their seat is on the server. */
export function makeLanguageSwitch() {
  const options = Object.entries(LANGUAGES).map(([code, name]) => Object.assign(make("option", "", name), { value: code, lang: code }));
  const select = Object.assign(make("select", "", ...options), { value: codeOf(locale()), translate: false });
  select.addEventListener("change", () => {
    try {
      localStorage.setItem(KEY, select.value);
    } catch {
      history.replaceState({ ...history.state, language: select.value }, "");
    }
    location.reload();
  });
  return make("label", "language-switch", say("language"), select);
}
