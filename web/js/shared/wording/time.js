// Moments, as people read them.

import { isolated } from "./text_direction.js";
import { locale } from "./words.js";

/** In the reader's own format. @param {number} at Unix milliseconds @param {Intl.DateTimeFormatOptions} parts */
export const writtenMoment = (at, parts) =>
  isolated(new Date(at).toLocaleString(locale(), { numberingSystem: "latn", ...parts }));

/** The time of day, with the date unless it is today. @param {number} at Unix milliseconds */
export function timeOf(at) {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return writtenMoment(at, { hour: "numeric", minute: "2-digit", ...(!isToday && { day: "numeric", month: "short" }) });
}

/** A night's weekday, date and time, in the reader's own time zone. @param {number} at Unix milliseconds @param {"short" | "long"} length */
export const nightInWords = (at, length = "short") =>
  writtenMoment(at, { weekday: length, day: "numeric", month: length, hour: "numeric", minute: "2-digit" })
    // A time is not broken across lines.
    .replace(/(:\d\d) (?=[AP]M)/, "$1\u00a0");
