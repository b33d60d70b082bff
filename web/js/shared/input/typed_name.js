// A name that has been typed and not yet used, carried to the next page in this tab.

const KEY = "holecard-typed-name";

/** Fill a field with the name, and keep what is typed in it. Storage may be switched off. @param {HTMLInputElement} field */
export function carryName(field) {
  try {
    field.value ||= sessionStorage.getItem(KEY) ?? "";
    field.addEventListener("input", () => sessionStorage.setItem(KEY, field.value.slice(0, 1000)));
  } catch {}
}
