// What this browser's player prefers. Each is on until switched off.

/** @typedef {"sound" | "standOn21" | "shortcuts"} Preference */

/** @type {Record<Preference, boolean>} */
export const prefers = { sound: true, standOn21: true, shortcuts: true };

const KEY = "holecard-preferences";

export function setUpPreferences() {
  // Storage may be switched off, and then preferences last until the page closes.
  try {
    Object.assign(prefers, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {}
  const apply = () => document.body.classList.toggle("with-shortcuts", prefers.shortcuts);
  apply();
  for (const box of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-preference]"))) {
    const name = /** @type {Preference} */ (box.dataset.preference);
    box.checked = prefers[name];
    box.addEventListener("change", () => {
      prefers[name] = box.checked;
      apply();
      try {
        localStorage.setItem(KEY, JSON.stringify(prefers));
      } catch {}
    });
  }
}
