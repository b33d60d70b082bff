// Putting things into the page's language. Each file of `languages/` has the same keys, and docs/programming.md has their form.

/** @import {Given, Key, Param, Params, Wording} from "./word_types.js" */

const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;

const DOLLARS = /** @type {const} */ ({ style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" });

/** @param {number} digits after the decimal sign */
const withDigits = (digits) => ({
  numberingSystem: "latn",
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

/** @param {Record<string, Wording>} words @param {string} locale */
const languageOf = (words, locale, tag = String(words.language_tag)) => ({
  words,
  locale,
  plurals: new Intl.PluralRules(tag),
  ordinals: new Intl.PluralRules(tag, { type: "ordinal" }),
  // Our English has no comma before "and".
  lists: new Intl.ListFormat(tag === "en" ? "en-GB" : tag),
  numbers: new Intl.NumberFormat(locale, { numberingSystem: "latn" }),
  money: [0, 2].map((digits) => new Intl.NumberFormat(locale, { ...DOLLARS, ...withDigits(digits) })),
});

// Set once, before a page draws anything. So nothing may be worded as a module loads.
let language = languageOf({ language_tag: "en" }, "en");

/** @param {Record<string, Wording>} words @param {string} locale such as `pt-BR`, for numbers and dates, which need not be the language of the words */
export function useLanguage(words, locale) {
  language = languageOf(words, locale);
}

export const locale = () => language.locale;

/** Arabic and Hebrew formats have marks for a right-to-left line, which would jumble ours. @param {string} number */
const withoutMarks = (number) => number.replace(/\p{Cf}/gu, "");

/** `$1,000`, or `$22.50` where there are cents. @param {number} cents */
export const dollars = (cents) =>
  (cents < 0 ? "−" : "") + withoutMarks(language.money[cents % 100 ? 1 : 0].format(Math.abs(cents) / 100));

/** @param {number} cents */
export const signedDollars = (cents) => (cents > 0 ? "+" : "") + dollars(cents);

/** @param {number} share 0.5 for 50% @param {number} [digits] after the decimal sign */
export const percent = (share, digits = 0) =>
  withoutMarks(share.toLocaleString(language.locale, { style: "percent", ...withDigits(digits) })).replace("-", "−");

/** `1,000`. @param {number} count */
export const counted = (count) => language.numbers.format(count);

/** `1st`. @param {number} place */
export const ordinal = (place) => fill(formOf(language.words.ordinal, language.ordinals, place), { count: place });

/** `Ann, Bob and Cy`. @param {readonly string[]} items */
export const listed = (items) => language.lists.format(items);

/** @param {Wording} wording @param {Intl.PluralRules} rules @param {number} count */
const formOf = (wording, rules, count) =>
  typeof wording === "string" ? wording : (wording[rules.select(count)] ?? wording.other);

/** @param {Param} value @param {string} [format] @returns {string} */
function written(value, format) {
  if (typeof value === "string") return value;
  if (typeof value !== "number") return listed(value);
  if (format === "money") return dollars(value);
  if (format === "signed") return signedDollars(value);
  return format === "ordinal" ? ordinal(value) : language.numbers.format(value);
}

/** @param {string} text @param {Params} params */
const fill = (text, params) => text.replace(PLACEHOLDER, (_, name, format) => written(params[name] ?? "", format));

/** For a key that comes from the server, which may be newer than the page. @param {string} key @param {Params} [params] */
export function sayIfKnown(key, params = {}) {
  const wording = language.words[key];
  return wording === undefined ? undefined : fill(formOf(wording, language.plurals, Number(params.count)), params);
}

/** @template {Key} K @param {K} key @param {Given<K, Param>} given */
export function say(key, ...given) {
  const said = sayIfKnown(key, given[0]);
  if (said === undefined) throw new Error(`There are no words for ${key}`);
  return said;
}

/** Like `say`, for a sentence with elements in it. @template {Key} K @param {K} key @param {Given<K, Param | Node>} given */
export function sayWithNodes(key, ...given) {
  /** @type {Record<string, Param | Node>} */
  const params = given[0] ?? {};
  return formOf(language.words[key], language.plurals, Number(params.count))
    .split(/(\{[\w:]+\})/)
    .filter(Boolean)
    .map((piece) => {
      const [, name, format] = /^\{(\w+):?(\w*)\}$/.exec(piece) ?? [];
      const value = name ? params[name] : piece;
      return value instanceof Node ? value : written(value, format);
    });
}

/** A browser's language tag, cut to its language, script and region. Some systems hand on a tag such as `en-US@posix`, which `Intl` refuses. @param {string} [tag] */
export const wellFormed = (tag = "") => /^[a-z]{2,3}\b(?:-[a-z]{4}\b)?(?:-(?:[a-z]{2}|\d{3})\b)?/i.exec(tag)?.[0];
