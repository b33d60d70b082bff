// Keeping right-to-left text from turning the sentence around it.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @param {string} text */
export const hasRightToLeft = (text) => RIGHT_TO_LEFT.test(text);

/** Only where it is needed, since some chat apps draw the marks. @param {string} text */
export const isolated = (text) => (hasRightToLeft(text) ? `\u2068${text}\u2069` : text);
