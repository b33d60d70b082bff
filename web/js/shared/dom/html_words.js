// Putting the page's language into HTML, which has only keys.

import { dollars, say, sayWithNodes } from "../wording/words.js";
import { make } from "./dom.js";

/** @import {Key} from "../wording/word_types.js" */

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

/** A dialog's heading, any button that leads back, and Close. @param {HTMLElement} sheet @param {string} key */
function addHeading(sheet, key) {
  const title = make("h2", { id: `${sheet.id}-title` }, say(asKey(key)));
  const buttons = [...sheet.querySelectorAll(":scope > [type=button]"), make("button", "quiet", say("close"))];
  sheet.prepend(make("form", { method: "dialog", className: "sheet-title" }, title, ...buttons));
  sheet.setAttribute("aria-labelledby", title.id);
}

/**
 * `data-say` names an element's text, and `data-say-alt` and the like an attribute's. `data-dollars-value` is a field's first amount.
 * @param {ParentNode} root
 */
export function wordTheHtml(root) {
  /** @param {string} marker @param {(element: HTMLElement, value: string) => void} word */
  function forEach(marker, word) {
    for (const element of root.querySelectorAll(`[${marker}]`))
      word(/** @type {HTMLElement} */ (element), element.getAttribute(marker) ?? "");
  }
  forEach("data-say", wordElement);
  forEach("data-say-heading", addHeading);
  forEach("data-say-to-css", wordStyles);
  for (const name of WORDED_ATTRIBUTES)
    forEach(`data-say-${name}`, (element, key) => element.setAttribute(name, say(asKey(key))));
  for (const name of ["value", "placeholder"])
    forEach(`data-dollars-${name}`, (field, amount) => field.setAttribute(name, dollars(100 * Number(amount))));
}
