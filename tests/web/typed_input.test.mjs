import assert from "node:assert/strict";
import { test } from "node:test";
import { dollars } from "../../web/js/shared/amounts.js";
import { codesIn, readDollars, readNumber } from "../../web/js/shared/typed_input.js";
import { keyOf } from "../../web/js/table/controls/keyboard_shortcuts.js";
import { fromPython } from "./support.mjs";

test("an amount is read as the terminal reads it: as meant, or said to be in doubt", () => {
  const causes = { amount_in_doubt: /^Largest bet: .* two ways/, not_an_amount: /^Largest bet must be in dollars/ };
  for (const [typed, language, , result] of fromPython().amounts) {
    if (result in causes) assert.throws(() => readDollars(typed, "max_bet", language), { message: causes[result] }, typed);
    else assert.equal(readDollars(typed, "max_bet", language), result, `${typed} in ${language}`);
  }
});

test("every amount that the page writes reads back the same in any language", () => {
  for (const language of ["en-US", "de-DE", "fr-FR", "de-CH", "ar-EG", "hi-IN"]) {
    for (let cents = 100; cents < 1e11; cents *= 3) assert.equal(readDollars(dollars(cents), "bet", language), cents);
  }
});

test("the digits of every script that Intl knows are read", () => {
  for (const numberingSystem of Intl.supportedValuesOf("numberingSystem").filter((name) => name !== "hanidec")) {
    const typed = new Intl.NumberFormat("en", { numberingSystem, useGrouping: false }).format(1234567890);
    assert.equal(readDollars(typed, "bet", "en"), 123_456_789_000, numberingSystem);
  }
});

test("a count or a time is read the same way", () => {
  assert.deepEqual(["6", "٦", "2,5", "20 s", "30sec"].map((typed) => readNumber(typed, "decks", "de")), [6, 6, 2.5, 20, 30]);
  assert.throws(() => readNumber("six", "decks", "en"), { message: "Decks must be a number." });
});

test("a code is found in whatever it was pasted with", () => {
  const link = "https://cards.example.org:8443/games/t/abc234";
  const pasted = ["abc234", " ABC 234 ", "abc-234", "Code: ABC234", "«ABC234».", "ＡＢＣ２３４", "АВС٢٣٤", "ABC\u200b234", "Thanks! Use abc234 tonight"];
  for (const typed of [...pasted, `${link}.`, `(${link})`, `${link}%20`, `${link}?tv`, `Join THANKS ${link} see you at 8`]) {
    assert.equal(codesIn(typed)[0], "ABC234", typed);
  }
  assert.deepEqual(["", "see you at eight", "ABC23O"].map(codesIn), [[], [], ["ABC23O"]]);
});

test("a key counts as its Latin letter or, on another script's keyboard, by its place", () => {
  const pressed = [["h", "KeyJ"], ["р", "KeyH"], ["ا", "KeyH"], ["لا", "KeyB"], ["&", "Digit1"], ["é", "Digit2"], ["3", "Numpad3"], [",", "KeyM"], ["Enter", "Enter"]];
  assert.deepEqual(pressed.map(([key, code]) => keyOf({ key, code })), ["H", "H", "H", "B", "1", "2", "3", "", ""]);
});
