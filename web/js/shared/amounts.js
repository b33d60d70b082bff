// Cents, as people read them.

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
