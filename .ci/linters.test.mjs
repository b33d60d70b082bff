// The compatibility linters fail on what the oldest browsers lack. Run from the repository's root.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { ESLint } from "eslint";
import postcss from "postcss";
import stylelint from "stylelint";

const eslint = new ESLint({ overrideConfigFile: ".ci/eslint.config.mjs" });
const faultsInScript = async (code, name = "planted.js") =>
  (await eslint.lintText(code, { filePath: `web/js/${name}` }))[0].errorCount;
const faultsInStyle = async (code) =>
  (await stylelint.lint({ code, codeFilename: "web/css/planted.css", configFile: ".ci/stylelint.config.mjs" }))
    .results[0].warnings.length;

test("what the oldest browsers have passes", async () => {
  assert.equal(await faultsInScript("class Seat { #bet = [1].at(-1) ?? 0; } document.body.replaceChildren();"), 0);
  assert.equal(await faultsInStyle('a:is(.b, .c)::before { inset: 0; width: min(1vw, 2rem); content: "/"; }'), 0);
});

for (const code of [
  "class Seat { static { } }",
  "/(?<=a)b/.test(text);",
  "/[a--b]/v.test(text);",
  "cards.findLast(isAce);",
  "cards.toSorted();",
  "Object.groupBy(cards, suitOf);",
  "Promise.withResolvers();",
  "new Intl.Segmenter();",
  "structuredClone(state);",
  "AbortSignal.timeout(1);",
  "URL.canParse(text);",
  "requestIdleCallback(draw);",
  "document.startViewTransition(draw);",
  'button.ariaPressed = "true";',
  "button.checkVisibility();",
  "sheet.showPopover();",
]) {
  test(code, async () => assert.ok(await faultsInScript(code)));
}

test("the browser check may use nothing after ES5", async () => {
  assert.equal(await faultsInScript("var a = 1;", "browser_check.js"), 0);
  assert.ok(await faultsInScript("const a = 1;", "browser_check.js"));
});

for (const code of [
  "a:has(b) { top: 0; }",
  "a { width: 1cqw; }",
  "a { container-type: size; }",
  "a { height: 100dvh; }",
  "a { translate: 1px; }",
  'a::before { content: "★" / "Host"; }',
  "a { color: color-mix(in srgb, red, blue); }",
  "a { grid-template-columns: subgrid; }",
  "a { text-wrap: balance; }",
  "@layer base { a { top: 0; } }",
  "@media (width < 20em) { a { top: 0; } }",
]) {
  test(code, async () => assert.ok(await faultsInStyle(code)));
}

test("the build leaves no nested rule, which the sources may have and the oldest browsers cannot read", () => {
  const hasNesting = (code) => {
    let found = false;
    postcss.parse(code).walkRules((rule) => {
      found ||= rule.some((inside) => inside.type !== "decl");
    });
    return found;
  };
  assert.ok(hasNesting("a { & b { top: 0; } }"));
  assert.ok(hasNesting("a { @media (min-width: 1em) { top: 0; } }"));
  const sheets = readdirSync("web/built", { recursive: true }).filter((name) => name.endsWith(".css"));
  assert.ok(sheets.length);
  for (const name of sheets) assert.ok(!hasNesting(readFileSync(`web/built/${name}`, "utf8")), name);
});

test("the notice and the docs name the versions of the browserslist", () => {
  const oldest = [...readFileSync(".browserslistrc", "utf8").matchAll(/^([a-z]+) >= (\d+)$/gm)];
  assert.equal(oldest.length, 3);
  for (const file of ["web/js/shared/startup/browser_check.js", "README.md"]) {
    for (const [, name, version] of oldest)
      assert.match(readFileSync(file, "utf8"), new RegExp(`${name} ${version}\\b`, "i"));
  }
});
