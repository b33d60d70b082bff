// Amounts, numbers and table codes as people type and paste them, in any script. Every field reads through here.
// The terminal's reader, `typed_amounts.py`, is held to the same examples.

import { Refusal } from "../wording/refusals.js";
import { dollars, wellFormed } from "../wording/words.js";

const GROUPED = /^(?:\d+|[1-9]\d{0,2}([., ])(?:\d{2}\1)*(?:\d{3}\1)*\d{3})$/;
const UNITS = /^(?:usd|(?:us)?\$)|(?:usd|dollars?|(?:us)?\$|\$ ?us)$/g;
const MOST_DIGITS = 12;
// Codes leave out 0, O, 1, I and L.
const CODE = /^(?:[2-9A-HJKMNP-Z]{6}|[2-9A-HJKMNP-Z]{8})$/;
const MOST_CODES = 4;
// Cyrillic and Greek capitals, and the Latin ones that look the same.
const [LOOKALIKES, LATIN] = ["АВСЕНКМРТХУΑΒΕΖΗΚΜΝΡΤΥΧ", "ABCEHKMPTXYABEZHKMNPTYX"];

/** Unicode lays each script's digits out from 0 to 9, sometimes one script straight after another. @param {string} digit */
function valueOf(digit) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before += 1;
  return String(before % 10);
}

/** @param {string} typed */
const inPlainCharacters = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Nd}/gu, valueOf)
    .trim();

/** @param {string} [locale] the browser's, unless given */
const decimalSignOf = (locale) =>
  new Intl.NumberFormat(wellFormed(locale), { numberingSystem: "latn" }).format(1.5).replace(/\d/g, "");

/** As this page writes it, or as English does, which the terminal uses. @param {string} plain @param {string} thousands @param {string} units */
function isAsWritten(plain, thousands, units) {
  const squeezed = (/** @type {string} */ text) => text.replace(/\s/g, "").toLowerCase();
  return plain === `$${thousands},${units}` || squeezed(plain) === squeezed(dollars(100 * Number(thousands + units)));
}

/**
 * The cents in an amount such as `25`, `25$`, `1k`, `1 000` or `25,00`. Throws a `Refusal` that names the field.
 * @param {string} typed @param {string} field @param {string} [locale]
 */
export function readDollars(typed, field, locale = globalThis.navigator?.language) {
  const plain = inPlainCharacters(typed)
    .replace(/['’٬،]/g, " ")
    .toLowerCase();
  const bare = plain
    .replace(/(?!¢)\p{Sc}/gu, "$$")
    .replace(UNITS, "")
    .trim();
  const inThousands = bare.endsWith("k");
  const number = bare.replace(/k$/, "").trim();

  const ambiguous = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(number);
  // What the page itself writes is never ambiguous, whatever the browser's language.
  if (
    ambiguous &&
    (inThousands || ambiguous[2] === decimalSignOf(locale)) &&
    !isAsWritten(plain, ambiguous[1], ambiguous[3])
  ) {
    throw new Refusal("bad_amount", "amount_in_doubt", {
      field,
      typed: typed.trim(),
      plain: ambiguous[1] + ambiguous[3],
    });
  }

  const [, whole = number, sign, part = ""] = /^(.*)([.,٫])(\d{1,2}|-*)$/.exec(number) ?? [];
  const [grouped, digits] = [GROUPED.exec(whole), whole.replace(/\D/g, "")];
  if (!grouped || (sign && grouped[1] === sign) || digits.length > MOST_DIGITS - (inThousands ? 3 : 0)) {
    throw new Refusal("bad_amount", "not_an_amount", { field });
  }
  return (Number(digits) * 100 + Number(part.replace(/-/g, "").padEnd(2, "0"))) * (inThousands ? 1000 : 1);
}

/** Like `readDollars`, with null for what it refuses. @param {string} typed @param {string} [locale] */
export function parseDollars(typed, locale) {
  try {
    return readDollars(typed, "amount", locale);
  } catch {
    return null;
  }
}

/** A count, or seconds such as `2,5 s`. @param {string} typed @param {string} field @param {string} [locale] */
export function readNumber(typed, field, locale) {
  const hundredths = parseDollars(typed.replace(/\s*s(?:ec(?:ond)?s?)?\.?\s*$/i, ""), locale);
  if (hundredths === null) throw new Refusal("bad_amount", "not_a_number", { field });
  return hundredths / 100;
}

/** What could be a table's code in a link or a message, the likeliest first. @param {string} typed */
export function codesIn(typed) {
  const text = inPlainCharacters(typed);
  const toCode = (/** @type {string} */ word) =>
    [...word.toUpperCase()].map((letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter).join("");
  const linked = /\/t\/(?:%20)*([\p{L}\d]+)/iu.exec(text);
  if (linked) return [toCode(linked[1])];
  const words = text.split(/[^\p{L}\d]+/u).filter(Boolean);
  const inHalves = words.slice(1).map((word, place) => words[place] + word);
  // An everyday word such as "thanks" can look like a code, but seldom has a digit or is all capitals.
  const likelihood = (/** @type {string} */ word) => Number(/\d/.test(word)) + Number(word === word.toUpperCase());
  const candidates = [words.join(""), ...words, ...inHalves].filter((word) => CODE.test(toCode(word)));
  const found = [...new Set(candidates.sort((one, other) => likelihood(other) - likelihood(one)).map(toCode))];
  // A mistyped code is still asked for, so that the answer is "no table has it".
  return found.length || words.length !== 1 ? found.slice(0, MOST_CODES) : [toCode(words[0]).slice(0, 20)];
}
