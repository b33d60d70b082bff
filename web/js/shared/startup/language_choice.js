// Which language a page is in: the one picked with the switch, or else the first of the browser's that there is.

import { make } from "../dom/dom.js";
import { loadModule } from "../server/on_demand.js";
import { say, useLanguage, wellFormed } from "../wording/words.js";

/** @import {Wording} from "../wording/word_types.js" */

/** Each with its name in its own words. @type {Record<string, {name: string, load: () => Promise<{WORDS: Record<string, Wording>}>}>} */
export const LANGUAGES = {
  en: { name: "English", load: () => import("../../languages/en.js") },
  es: { name: "Español", load: () => import("../../languages/es.js") },
  de: { name: "Deutsch", load: () => import("../../languages/de.js") },
  fr: { name: "Français", load: () => import("../../languages/fr.js") },
  zh: { name: "简体中文", load: () => import("../../languages/zh.js") },
};

const KEY = "holecard-language";
const TRADITIONAL_CHINESE = /^zh-(?:hant|tw|hk|mo)\b/i;

/** @param {string} tag */
const codeOf = (tag) => tag.toLowerCase().split("-")[0];

/**
 * The `code` of the language for words, and the `locale` for dates, times and numbers.
 * @param {string | null} picked @param {readonly string[]} browsers
 */
export function chooseLanguage(picked, browsers) {
  const tags = browsers.flatMap((tag) => wellFormed(tag) ?? []);
  // Browsers add a bare `zh` after `zh-TW`, and it then means Traditional too.
  const isTraditional = (/** @type {string} */ tag) =>
    TRADITIONAL_CHINESE.test(tag === "zh" ? (tags.find((each) => codeOf(each) === "zh") ?? "") : tag);
  const languageFor = (/** @type {string} */ tag) =>
    Object.hasOwn(LANGUAGES, codeOf(tag)) && !isTraditional(tag) ? codeOf(tag) : null;
  const code = picked && Object.hasOwn(LANGUAGES, picked) ? picked : (tags.map(languageFor).find(Boolean) ?? "en");
  // Someone who turned a language down with the switch does not get its formats either.
  return { code, locale: tags.find((tag) => [code, null].includes(languageFor(tag))) ?? code };
}

function pickedLanguage() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return history.state?.language ?? null;
  }
}

export async function loadLanguage() {
  const { code, locale } = chooseLanguage(pickedLanguage(), navigator.languages);
  const { WORDS } = await loadModule(LANGUAGES[code].load);
  useLanguage(WORDS, locale);
  document.documentElement.lang = say("language_tag");
}

/** The page is loaded afresh in the language picked, which costs a player nothing: their seat is on the server. */
export function makeLanguageSwitch() {
  const options = Object.entries(LANGUAGES).map(([code, { name }]) =>
    make("option", { value: code, lang: code }, name),
  );
  const select = make("select", { value: codeOf(say("language_tag")), translate: false }, ...options);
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
