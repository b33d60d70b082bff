// What the pages keep in the browser about its player: preferences, notes on shoes and a typed name.

// The language is the reader's, and says nothing of a player.
const OWN_KEYS = /^holecard-(?!language$)/;

/** Storage may be switched off, and then there is nothing to forget. */
export function forgetOwnNotes() {
  try {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) if (OWN_KEYS.test(key)) storage.removeItem(key);
    }
  } catch {}
}
