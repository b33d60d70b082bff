import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { timeOf } from "../../../web/js/shared/wording/time.js";
import { LANGUAGES, chooseLanguage } from "../../../web/js/shared/startup/language_choice.js";
import { dollars, listed, ordinal, percent, say, useLanguage } from "../../../web/js/shared/wording/words.js";

const WEB = new URL("../../../web/", import.meta.url);
const FOLDER = new URL("js/languages/", WEB);
const codes = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".js"))
  .map((name) => name.slice(0, -3));
const all = Object.fromEntries(
  await Promise.all(codes.map(async (code) => [code, (await import(new URL(`${code}.js`, FOLDER))).WORDS])),
);
const { en, ...translations } = all;

const formsOf = (wording) => (typeof wording === "string" ? { other: wording } : wording);
// A language may write a place as a plain number, but never an amount as its cents.
const paramsOf = (text) =>
  [...new Set((text.match(/\{[^}]*\}/g) ?? []).map((each) => each.replace(":ordinal", "")))].sort();
const butCount = (params) => params.filter((param) => param !== "{count}");

/** What is wrong with a language's `words`, by key. */
function faultsOf(words, code) {
  const faults = Object.keys(words)
    .filter((key) => !(key in en))
    .map((key) => `${key}: English has no such key`);
  for (const [key, english] of Object.entries(en)) {
    const forms = formsOf(words[key] ?? {});
    const allowed = new Intl.PluralRules(code, { type: key === "ordinal" ? "ordinal" : "cardinal" }).resolvedOptions()
      .pluralCategories;
    const wanted = paramsOf(formsOf(english).other);
    if (!forms.other) faults.push(`${key}: missing`);
    else if (typeof english === "string" && typeof words[key] !== "string")
      faults.push(`${key}: has no count to choose a form by`);
    for (const [form, text] of Object.entries(forms)) {
      // "One round" needs no figure.
      const compared = form === "other" ? (params) => params : butCount;
      if (!allowed.includes(form)) faults.push(`${key}: the language has no form "${form}"`);
      if (String(compared(paramsOf(text))) !== String(compared(wanted)))
        faults.push(`${key}: needs ${wanted.join(" ") || "no parameter"}`);
    }
  }
  return faults;
}

for (const [code, words] of Object.entries(all)) {
  test(`${code}.js has every key, with its parameters and only the language's own plural forms`, () => {
    assert.deepEqual(faultsOf(words, code), []);
  });
}

// What a letter alone means in printed charts and on the keyboard, whatever the reader's language.
const KNOWN_LETTERS = { H: "hit", S: "stand", D: "double", P: "split", R: "surrender", U: "surrender" };
const MOVES = ["hit", "stand", "double", "split", "surrender"];

/** The moves whose mark in the strategy chart is not of their own name, or could be read as another move. */
function misleadingMarks(words) {
  const suggests = (mark, move) =>
    /\p{sc=Han}/u.test(mark) ? words[`move.${move}`].includes(mark) : words[`move.${move}`].startsWith(mark);
  return MOVES.filter((move) => {
    const mark = words[`strategy.letter_${move}`];
    const readings = MOVES.filter((other) => suggests(mark, other) || KNOWN_LETTERS[mark] === other);
    return mark.length > 2 || !suggests(mark, move) || readings.length > 1;
  });
}

test("each mark in the strategy chart can be read only as its own move", () => {
  for (const [code, words] of Object.entries(all)) assert.deepEqual(misleadingMarks(words), [], code);
  const backwards = { ...all.es, "strategy.letter_hit": "C", "strategy.letter_stand": "P" };
  assert.deepEqual(misleadingMarks(backwards), ["hit", "stand"]);
  assert.deepEqual(misleadingMarks({ ...all.de, "strategy.letter_stand": "H" }), ["stand"]);
});

test("the check of keys finds a missing key, a missing or changed parameter, a stray key and a stray form", () => {
  const { close: _, ...spoilt } = {
    ...all.de,
    rounds: { few: "{count}", other: "Runden" },
    "status.you_win": "Du gewinnst {amount}",
    stray: "?",
  };
  assert.deepEqual(faultsOf(spoilt, "de"), [
    "stray: English has no such key",
    "close: missing",
    'rounds: the language has no form "few"',
    "rounds: needs {count}",
    "status.you_win: needs {amount:money}",
  ]);
});

test("no sentence is left in English", () => {
  const sentences = Object.keys(en).filter((key) =>
    /[a-z]{2,} [a-z]{2,}/.test(formsOf(en[key]).other.replace(/\{[^}]*\}/g, "")),
  );
  for (const [code, words] of Object.entries(translations)) {
    assert.deepEqual(
      sentences.filter((key) => formsOf(words[key]).other === formsOf(en[key]).other),
      [],
      code,
    );
  }
});

/** The text of every file under a folder whose name has that ending. */
const textsIn = (folder, ending) =>
  readdirSync(folder).flatMap((name) => {
    const path = new URL(name, folder);
    if (statSync(path).isDirectory()) return name === "languages" ? [] : textsIn(new URL(`${name}/`, folder), ending);
    return name.endsWith(ending) ? [readFileSync(path, "utf8")] : [];
  });
const keysInHtml = [".html", ".js"]
  .flatMap((ending) => textsIn(WEB, ending))
  .flatMap((page) => [...page.matchAll(/data-say[\w-]*="([^"]+)"/g)].flatMap(([, keys]) => keys.split(" ")));

test("every key in the HTML has words", () => {
  assert.ok(keysInHtml.length > 100);
  assert.deepEqual(
    keysInHtml.filter((key) => !(key in en)),
    [],
  );
});

test("every key is used, whole or by its beginning", () => {
  const code = textsIn(WEB, ".js").join("\n");
  const whole = new Set([
    ...keysInHtml,
    ...[...code.matchAll(/"([\w.-]+)"/g)].map(([, key]) => key),
    "language_tag",
    "ordinal",
  ]);
  const beginnings = [...code.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, beginning]) => beginning);
  assert.deepEqual(
    Object.keys(en).filter((key) => !whole.has(key) && !beginnings.some((beginning) => key.startsWith(beginning))),
    [],
  );
});

test("the switch offers each file", () => {
  assert.deepEqual(Object.keys(LANGUAGES).sort(), codes);
});

test("the language is the one picked, or else the browser's first that there is, and the formats are the browser's own", () => {
  const choices = [
    [null, "nl-NL de-AT en", "de nl-NL"],
    [null, "pt-BR pt en-US en", "en pt-BR"],
    ["es", "pt-BR en", "es pt-BR"],
    ["es", "en-US es-MX", "es es-MX"],
    ["fr", "en-US", "fr fr"],
    ["gone", "ja", "en ja"],
    [null, "en-US@posix", "en en-US"],
    [null, "C", "en en"],
    [null, "zh-Hans-HK zh-TW", "zh zh-Hans-HK"],
    [null, "zh zh-TW", "zh zh"],
    [null, "zh-TW en", "en zh-TW"],
    [null, "zh-HK zh fr", "fr zh-HK"],
    [null, "zh-Hant zh-CN en", "zh zh-Hant"],
    ["zh", "zh-TW en", "zh zh-TW"],
  ];
  for (const [picked, browsers, chosen] of choices)
    assert.equal(Object.values(chooseLanguage(picked, browsers.split(" "))).join(" "), chosen, browsers);
});

test("English words keep their own grammar among another language's formats", () => {
  const evening = new Date(2001, 2, 4, 21, 5).getTime();
  useLanguage(en, "pt-BR");
  const texts = [dollars(1_234_550), timeOf(evening), say("rounds", { count: 0 }), ordinal(2), listed(["A", "B", "C"])];
  assert.equal(texts.join(" | ").replace(/\s/g, " "), "$ 12.345,50 | 4 de mar., 21:05 | 0 rounds | 2nd | A, B and C");
  useLanguage(en, "he");
  assert.match(`${dollars(1000)} ${timeOf(evening)}`, /^10\s\$ \u2068.*21:05\u2069$/);
});

test("numbers, plurals, places and lists are the language's own", () => {
  function written(code) {
    useLanguage(all[code], code);
    const texts = [
      dollars(1_234_550),
      percent(0.5),
      say("rounds", { count: 0 }),
      say("rounds", { count: 1 }),
      ordinal(1),
      ordinal(2),
      listed(["A", "B", "C"]),
    ];
    return texts.join(" | ").replace(/\s/g, " ");
  }
  assert.deepEqual(["en", "es", "de", "fr", "zh"].map(written), [
    "$12,345.50 | 50% | 0 rounds | 1 round | 1st | 2nd | A, B and C",
    "12.345,50 $ | 50 % | 0 rondas | 1 ronda | 1.º | 2.º | A, B y C",
    "12.345,50 $ | 50 % | 0 Runden | 1 Runde | 1. | 2. | A, B und C",
    "12 345,50 $ | 50 % | 0 manche | 1 manche | 1er | 2e | A, B et C",
    "$12,345.50 | 50% | 0 局 | 1 局 | 第1名 | 第2名 | A、B和C",
  ]);
});

test("no key is in two of a language's files, where one would hide the other", async () => {
  for (const code of codes) {
    const files = readdirSync(new URL(`${code}/`, FOLDER));
    const subjects = await Promise.all(files.map((name) => import(new URL(`${code}/${name}`, FOLDER))));
    const keys = subjects.flatMap((subject) => Object.keys(subject.default));
    assert.deepEqual(keys.sort(), Object.keys(all[code]).sort(), code);
  }
});
