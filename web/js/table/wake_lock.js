// Keeping the screen on while a table is shown. Browsers allow it only on https and localhost.

/** @import {Session} from "./state/session.js" */

/** @param {EventTarget} target @param {string[]} types @returns {Promise<void>} */
function firstOf(target, ...types) {
  const heard = new AbortController();
  for (const type of types) target.addEventListener(type, () => heard.abort(), { signal: heard.signal });
  return new Promise((resolve) => heard.signal.addEventListener("abort", () => resolve()));
}

/** @param {Session} session */
export async function keepScreenAwake(session) {
  const gone = new Promise((resolve) => session.on("gone", resolve));
  const { wakeLock } = navigator;
  while (wakeLock && !session.isGone) {
    // Hiding the page ends a lock, and Safari may give one only after a tap.
    const nextChance = firstOf(document, "visibilitychange", "click", "keydown");
    const lock = document.hidden ? null : await wakeLock.request("screen").catch(() => null);
    if (lock && !lock.released) await Promise.race([firstOf(lock, "release"), gone.then(() => lock.release())]);
    await nextChance;
  }
}
