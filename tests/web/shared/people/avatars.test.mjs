import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BOT_AVATAR, usualAvatar } from "../../../../web/js/shared/people/avatar.js";
import { LANGUAGES } from "../../../../web/js/shared/startup/language_choice.js";
import { fromPython } from "../../support.mjs";

const { colours } = fromPython().words;

test("each colour that the server allows has a shade of its own, and there is no other", () => {
  const css = readFileSync(new URL("../../../../web/css/shared/avatars.css", import.meta.url), "utf8");
  const shades = new Map(
    [...css.matchAll(/\[data-colour="(\w+)"\] \{\s+--own-colour: (#\w+);/g)].map(([, colour, shade]) => [
      colour,
      shade,
    ]),
  );
  assert.deepEqual([...shades.keys()].sort(), [...colours].sort());
  assert.equal(new Set(shades.values()).size, colours.length);
});

test("a name in any of the shades can be read on the felt", () => {
  const read = (name) => readFileSync(new URL(`../../../../web/css/shared/${name}.css`, import.meta.url), "utf8");
  const light = (shade) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, place) => {
      const channel = parseInt(shade.substr(2 * place, 2), 16) / 255;
      return sum + weight * ((channel + 0.055) / 1.055) ** 2.4;
    }, 0.05);
  const felt = light(read("base").match(/--felt: #(\w+)/)[1]);
  const shades = [...read("avatars").matchAll(/--own-colour: #(\w+)/g)].map(([, shade]) => shade);
  assert.equal(shades.length, colours.length);
  assert.deepEqual(
    shades.filter((shade) => light(shade) / felt < 4.5),
    [],
  );
});

test("each colour has a name of its own in every language", async () => {
  for (const code of Object.keys(LANGUAGES)) {
    const { WORDS } = await import(`../../../../web/js/languages/${code}.js`);
    assert.equal(
      new Set(colours.map((colour) => WORDS[`colour.${colour}`]).filter(Boolean)).size,
      colours.length,
      code,
    );
  }
});

test("the colours that the page hands out are among them", () => {
  const handedOut = [BOT_AVATAR, ...Array.from({ length: 100 }, (_, number) => usualAvatar(number.toString(16)))];
  assert.deepEqual(
    handedOut.filter(({ colour }) => !colours.includes(colour)),
    [],
  );
});
