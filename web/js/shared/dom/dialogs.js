// Dialogs. One is open at a time, and a tap outside closes it, unless a form in it has been edited.

import { say } from "../wording/words.js";
import { byId, make, setText } from "./dom.js";
import { wordTheHtml } from "./html_words.js";

const SETTLING_MS = 350;
const RETRY_MS = 2500;
// A dialog that is closed with this opens again just as it was.
const PUT_ASIDE = "put aside";

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** Close a dialog without losing what is in it. @param {HTMLDialogElement} sheet */
export const putAside = (sheet) => sheet.close(PUT_ASIDE);

/** Open a dialog, which takes no tap at first: the second of a double tap would land on whatever it shows there. @param {HTMLDialogElement} sheet */
export function showSheet(sheet) {
  sheet.returnValue = "";
  sheet.classList.add("settling");
  setTimeout(() => sheet.classList.remove("settling"), SETTLING_MS);
  if (!sheet.open) sheet.showModal();
}

/** Add a dialog that several pages have. @param {string} markup the page's own HTML, with keys for its words */
export function addSheet(markup) {
  const holder = make("div", { innerHTML: markup });
  wordTheHtml(holder);
  document.body.append(...holder.children);
}

/**
 * Have the button `#open-ID` open the dialog `#ID`.
 * @param {string} id @param {() => unknown} [onOpen] fills it, and is run again for as long as it reports a problem
 */
export function setUpSheet(id, onOpen) {
  const sheet = wireSheet(id);
  async function fill() {
    for (const problem of sheet.querySelectorAll(".problem")) setText(problem, "");
    await onOpen?.();
    const hasFailed = () => sheet.open && sheet.querySelector(".problem:not(:empty)");
    if (hasFailed()) setTimeout(() => hasFailed() && fill(), RETRY_MS);
  }
  byId(`open-${id}`).hidden = false;
  byId(`open-${id}`).addEventListener("click", () => {
    const wasPutAside = sheet.returnValue === PUT_ASIDE;
    closeSheets();
    if (!wasPutAside) {
      for (const fold of sheet.querySelectorAll("details")) fold.open = false;
      fill();
    }
    showSheet(sheet);
  });
  return sheet;
}

/** Make a dialog's backdrop, folds and copy buttons work. Each of those copies the field in its row. @param {string} id */
export function wireSheet(id) {
  const sheet = /** @type {HTMLDialogElement} */ (byId(id));
  let hasEdits = false;
  sheet.addEventListener("input", ({ target }) => (hasEdits ||= target instanceof Element && target.matches("form *")));
  sheet.addEventListener("close", () => (hasEdits &&= sheet.returnValue === PUT_ASIDE));
  sheet.addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
    const box = sheet.getBoundingClientRect();
    const isOutside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === sheet && isOutside && detail < 2 && !hasEdits) sheet.close();
  });
  for (const fold of sheet.querySelectorAll("details.fold")) {
    fold.firstElementChild?.addEventListener("click", () => {
      requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
      showSheet(sheet);
    });
  }
  for (const button of sheet.querySelectorAll("button.copy")) {
    button.addEventListener("click", () => {
      button.closest(".row")?.querySelector("input")?.select();
      copySelection(button, () => say("copy"));
    });
  }
  return sheet;
}

/** @param {Element} button which says for a moment that it is done @param {() => string} label what it says otherwise */
export function copySelection(button, label) {
  // Pages on plain http have no `navigator.clipboard`.
  if (document.execCommand("copy")) setText(button, say("copy_done"));
  setTimeout(() => setText(button, label()), 1500);
}
