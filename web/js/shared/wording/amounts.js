// Cents, apart from how they are written.

/** The class that colours a net result. @param {number | null} cents */
export const toneOf = (cents) => (cents ? (cents > 0 ? "gain" : "loss") : "");

/** @param {number} cents */
export const wholeDollars = (cents) => cents - (cents % 100);
