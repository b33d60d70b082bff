// Keeping the screen on while a table is shown. Browsers allow it only on https and localhost.

/** @import {Session} from "./state/session.js" */

/** @param {EventTarget} target @param {string[]} types @returns {Promise<void>} */
function firstOf(target, ...types) {
  return new Promise((resolve) => {
    function stop() {
      for (const type of types) target.removeEventListener(type, stop);
      resolve();
    }
    for (const type of types) target.addEventListener(type, stop);
  });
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
