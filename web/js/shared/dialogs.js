// Dialogs. One is open at a time, and a tap outside closes it.

import { byId, setText } from "./dom.js";

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** Have the button `#open-ID` open the dialog `#ID`. @param {string} id @param {() => void} [onOpen] */
export function setUpSheet(id, onOpen) {
  const sheet = wireSheet(id);
  byId(`open-${id}`).hidden = false;
  byId(`open-${id}`).addEventListener("click", () => {
    closeSheets();
    for (const problem of sheet.querySelectorAll(".problem")) setText(problem, "");
    onOpen?.();
    sheet.showModal();
  });
  return sheet;
}

/** Make a dialog's backdrop and its copy buttons work. Each copies the field in its row. @param {string} id */
export function wireSheet(id) {
  const sheet = /** @type {HTMLDialogElement} */ (byId(id));
  sheet.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = sheet.getBoundingClientRect();
    if (target === sheet && (x < box.left || x > box.right || y < box.top || y > box.bottom)) sheet.close();
  });
  for (const button of sheet.querySelectorAll("button.copy")) {
    button.addEventListener("click", () => {
      button.closest(".row")?.querySelector("input")?.select();
      // Pages on plain http have no `navigator.clipboard`.
      setText(button, document.execCommand("copy") ? "Copied" : "Copy");
      setTimeout(() => setText(button, "Copy"), 1500);
    });
  }
  return sheet;
}
