// What every page does first: load its language, and put that into the HTML.

import { wordTheHtml } from "../dom/html_words.js";
import { loadLanguage } from "./language_choice.js";

/** @param {() => unknown} start */
export async function startPage(start) {
  // browser_check.js takes the page over in a browser that is too old.
  if (document.getElementById("cannot-start")) return;
  await loadLanguage();
  wordTheHtml(document);
  document.body.classList.add("has-words");
  start();
}
