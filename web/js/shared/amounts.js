// Cents, as people write and read them.

/** `$1,000`, or `$22.50` where there are cents. @param {number} cents */
export function dollars(cents) {
  const digits = cents % 100 ? 2 : 0;
  const amount = (Math.abs(cents) / 100).toLocaleString("en-US", { minimumFractionDigits: digits });
  return `${cents < 0 ? "−" : ""}$${amount}`;
}

/** @param {number} cents */
export const signedDollars = (cents) => (cents > 0 ? "+" : "") + dollars(cents);

/** The class that colours a net result. @param {number | null} cents */
export const toneOf = (cents) => (cents ? (cents > 0 ? "gain" : "loss") : "");

/** @param {number} cents */
export const wholeDollars = (cents) => cents - (cents % 100);

/** The cents in `25`, `$25` or `1,000`, or null. @param {string} text */
export function parseDollars(text) {
  const match = /^\$?\s*(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.(\d{1,2}))?$/.exec(text.trim());
  return match ? Number(match[1].replaceAll(",", "")) * 100 + Number((match[2] ?? "").padEnd(2, "0")) : null;
}

/** Like `parseDollars`, but throws an error for the player to read. @param {string} text */
export function readDollars(text) {
  const cents = parseDollars(text);
  if (cents === null) throw new Error("Type an amount in dollars, such as 25 or $1,000.");
  return cents;
}
