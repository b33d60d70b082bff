// Styles that more than one part of a page may ask for.

import { loadStyles } from "./load_later.js";

/** As `loadStyles`, unless the file already applies. @param {string} name */
export async function loadStylesOnce(name) {
  if (![...document.styleSheets].some(({ href }) => href?.endsWith(`/${name}`))) await loadStyles(name);
}
