// What this browser's player prefers.

/** @typedef {"sound" | "standOn21" | "shortcuts" | "hints"} Preference */

/** @type {Record<Preference, boolean>} */
export const prefers = { sound: true, standOn21: true, shortcuts: true, hints: false };

const KEY = "holecard-preferences";

/** @param {Preference} name @param {boolean} wanted */
export function setPreference(name, wanted) {
  prefers[name] = wanted;
  try {
    localStorage.setItem(KEY, JSON.stringify(prefers));
  } catch {}
}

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
      setPreference(name, box.checked);
      apply();
    });
  }
}
