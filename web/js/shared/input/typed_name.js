// A name that has been typed: comparing it, and carrying it to the next page in this tab until it is used.

const KEY = "holecard-typed-name";

/** Without what a keyboard may not have, such as case, accents and curly quotes. Upper case first makes "ß" "ss". @param {string} name */
export const plainName = (name) =>
  name
    .normalize("NFKD")
    .toUpperCase()
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ")
    .trim();

/** @param {string} name @param {string} typed */
export const isSameName = (name, typed) => plainName(typed) !== "" && plainName(name) === plainName(typed);

/** Fill a field with the name, and keep what is typed in it. Storage may be switched off. @param {HTMLInputElement} field */
export function carryName(field) {
  try {
    field.value ||= sessionStorage.getItem(KEY) ?? "";
    field.addEventListener("input", () => sessionStorage.setItem(KEY, field.value.slice(0, 1000)));
  } catch {}
}
