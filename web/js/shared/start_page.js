// What every page does first: load its language, and put that into the HTML, which has only keys.

import { loadLanguage } from "./wording/language_choice.js";
import { dollars, say, sayWithNodes } from "./wording/words.js";

/** @import {Key} from "./wording/word_types.js" */

const WORDED_ATTRIBUTES = ["aria-label", "placeholder", "alt", "title", "data-empty"];

/** @param {string} key from the HTML, where tsc cannot check it */
const asKey = (key) => /** @type {Key & "language"} */ (key);

/** The words go first, unless they are a sentence around children, each with a `data-slot` that names its parameter. @param {HTMLElement} element @param {string} key */
function wordElement(element, key) {
  const slots = [...element.querySelectorAll(":scope > [data-slot]")].map((child) => [
    child.getAttribute("data-slot"),
    child,
  ]);
  if (slots.length) element.replaceChildren(...sayWithNodes(asKey(key), Object.fromEntries(slots)));
  else element.prepend(say(asKey(key)));
}

/** For what a style sheet reads out: `page.mark.host` becomes `--page-mark-host`. @param {HTMLElement} element @param {string} keys */
function wordStyles(element, keys) {
  for (const key of keys.split(" "))
    element.style.setProperty(`--${key.replace(/[._]/g, "-")}`, JSON.stringify(say(asKey(key))));
}

/**
 * `data-say` names an element's text, and `data-say-alt` and the like an attribute's. `data-dollars` is a field's first amount.
 * @param {ParentNode} root
 */
export function wordTheHtml(root) {
  /** @param {string} marker @param {(element: HTMLElement, value: string) => void} word */
  function forEach(marker, word) {
    for (const element of root.querySelectorAll(`[${marker}]`))
      word(/** @type {HTMLElement} */ (element), element.getAttribute(marker) ?? "");
  }
  forEach("data-say", wordElement);
  forEach("data-say-to-css", wordStyles);
  for (const name of WORDED_ATTRIBUTES)
    forEach(`data-say-${name}`, (element, key) => element.setAttribute(name, say(asKey(key))));
  forEach("data-dollars", (field, amount) => field.setAttribute("value", dollars(100 * Number(amount))));
  forEach("data-dollars-placeholder", (field, amount) =>
    field.setAttribute("placeholder", dollars(100 * Number(amount))),
  );
}

/** @param {() => unknown} start */
export async function startPage(start) {
  // browser_check.js takes the page over in a browser that is too old.
  if (document.getElementById("cannot-start")) return;
  await loadLanguage();
  wordTheHtml(document);
  document.body.classList.add("worded");
  start();
}
