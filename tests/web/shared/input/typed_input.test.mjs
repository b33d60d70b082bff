import assert from "node:assert/strict";
import { test } from "node:test";
import { WORDS } from "../../../../web/js/languages/en.js";
import { dollars, useLanguage } from "../../../../web/js/shared/wording/words.js";
import { codesIn, readDollars, readNumber } from "../../../../web/js/shared/input/typed_input.js";
import { keyOf } from "../../../../web/js/table/controls/keyboard_shortcuts.js";
import { fromPython } from "../../support.mjs";

test("an amount is read as the terminal reads it: as meant, or said to be in doubt", () => {
  const causes = { amount_in_doubt: /^Largest bet: .* two ways/, not_an_amount: /^Largest bet must be in dollars/ };
  for (const [typed, language, , result] of fromPython().amounts) {
    if (result in causes)
      assert.throws(() => readDollars(typed, "max_bet", language), { message: causes[result] }, typed);
    else assert.equal(readDollars(typed, "max_bet", language), result, `${typed} in ${language}`);
  }
});

test("every amount that the page writes, in any locale, reads back the same in any browser", (context) => {
  context.after(() => useLanguage(WORDS, "en-US"));
  const regions = {
    en: "US GB CA AU IN ZA CH DE NL 150",
    es: "ES MX US AR CL CO CR PY 419",
    de: "DE AT CH LI",
    fr: "FR CA CH BE LU MA",
    zh: "CN TW HK SG",
  };
  const regional = Object.entries(regions).flatMap(([code, list]) =>
    list.split(" ").map((region) => `${code}-${region}`),
  );
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const languages = Intl.NumberFormat.supportedLocalesOf(
    letters.flatMap((first) => letters.map((second) => first + second)),
  );
  for (const page of [...regional, ...languages, "pt-PT", "ar-EG", "ar-MA", "it-CH"]) {
    useLanguage(WORDS, page);
    for (const browser of regional.includes(page)
      ? [page, "en-US@posix", "de-DE", "fr-FR", "de-CH", "ar-EG", "hi-IN"]
      : [page]) {
      for (let cents = 100; cents < 1e11; cents *= 3) {
        for (const amount of [cents, cents + 50])
          assert.equal(
            readDollars(dollars(amount), "bet", browser),
            amount,
            `${dollars(amount)} of ${page} in ${browser}`,
          );
      }
    }
  }
  useLanguage(WORDS, "pt-BR");
  assert.deepEqual(
    ["1.000", "12,50", "$1,000"].map((typed) => readDollars(typed, "bet", "pt-BR")),
    [100_000, 1250, 100_000],
  );
  assert.throws(() => readDollars("1,000", "bet", "pt-BR"), { key: "amount_in_doubt" });
  useLanguage(WORDS, "de");
  assert.equal(readDollars("1.000 $", "bet", "en-US"), 100_000);
  assert.throws(() => readDollars("1.000", "bet", "en-US"), { key: "amount_in_doubt" });
});

test("the digits of every script that Intl knows are read", () => {
  for (const numberingSystem of Intl.supportedValuesOf("numberingSystem").filter((name) => name !== "hanidec")) {
    const typed = new Intl.NumberFormat("en", { numberingSystem, useGrouping: false }).format(1234567890);
    assert.equal(readDollars(typed, "bet", "en"), 123_456_789_000, numberingSystem);
  }
});

test("a count or a time is read the same way", () => {
  assert.deepEqual(
    ["6", "٦", "2,5", "20 s", "30sec"].map((typed) => readNumber(typed, "decks", "de")),
    [6, 6, 2.5, 20, 30],
  );
  assert.throws(() => readNumber("six", "decks", "en"), { message: "Decks must be a number." });
});

test("a code is found in whatever it was pasted with", () => {
  const link = "https://cards.example.org:8443/games/t/abc234";
  const pasted = [
    "abc234",
    " ABC 234 ",
    "abc-234",
    "Code: ABC234",
    "«ABC234».",
    "ＡＢＣ２３４",
    "АВС٢٣٤",
    "ABC\u200b234",
    "Thanks! Use abc234 tonight",
  ];
  for (const typed of [
    ...pasted,
    `${link}.`,
    `(${link})`,
    `${link}%20`,
    `${link}?tv`,
    `Join THANKS ${link} see you at 8`,
  ]) {
    assert.equal(codesIn(typed)[0], "ABC234", typed);
  }
  assert.deepEqual(["", "see you at eight", "ABC23O"].map(codesIn), [[], [], ["ABC23O"]]);
});

test("a key counts as its Latin letter or, on another script's keyboard, by its place", () => {
  const pressed = [
    ["h", "KeyJ"],
    ["р", "KeyH"],
    ["ا", "KeyH"],
    ["لا", "KeyB"],
    ["&", "Digit1"],
    ["é", "Digit2"],
    ["3", "Numpad3"],
    [",", "KeyM"],
    ["Enter", "Enter"],
  ];
  assert.deepEqual(
    pressed.map(([key, code]) => keyOf({ key, code })),
    ["H", "H", "H", "B", "1", "2", "3", "", ""],
  );
});
