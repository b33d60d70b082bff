// Holds the page's scripts to the browsers of .browserslistrc.

import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";
import { newerGlobals, newerMembers, newerStatics } from "./newer_web_apis.mjs";

// Each is used only after checking that it is there.
const OPTIONAL = ["wakeLock", "userActivation", "vibrate", "share"];
const message = "The oldest browsers lack it.";

// These share their names with the methods of arrays, and tsc's `lib` tells the two apart.
const iteratorHelpers = Object.keys(esX.rules).filter((rule) => rule.startsWith("no-iterator-prototype-"));

export default [
  compat.configs["flat/recommended"],
  esX.configs["flat/restrict-to-es2022"],
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    settings: {
      "es-x": { aggressive: true },
      lintAllEsApis: true,
      polyfills: OPTIONAL.map((name) => `navigator.${name}`),
    },
    rules: {
      ...Object.fromEntries(iteratorHelpers.map((rule) => [`es-x/${rule}`, "off"])),
      // The parts of ES2022 that came only with Safari 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-globals": ["error", ...newerGlobals.map((name) => ({ name, message }))],
      "no-restricted-properties": [
        "error",
        ...newerMembers.map((property) => ({ property, message })),
        ...newerStatics
          .filter(([, name]) => !OPTIONAL.includes(name))
          .map(([object, property]) => ({ object, property, message })),
      ],
    },
  },
  { files: ["**/browser_check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
