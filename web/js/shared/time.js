// Moments, as people read them.

import { locale } from "./wording/words.js";

/** The time of day, with the date unless it is today. @param {number} at Unix milliseconds */
export function timeOf(at) {
  const moment = new Date(at);
  const isToday = moment.toDateString() === new Date().toDateString();
  return moment.toLocaleString(locale(), { hour: "numeric", minute: "2-digit", ...(isToday ? {} : { day: "numeric", month: "short" }) });
}
