// Moments, as people read them.

/** The time of day, with the date unless it is today. @param {number} at Unix milliseconds */
export function timeOf(at) {
  const moment = new Date(at);
  const isToday = moment.toDateString() === new Date().toDateString();
  return moment.toLocaleString([], { hour: "numeric", minute: "2-digit", ...(isToday ? {} : { day: "numeric", month: "short" }) });
}
