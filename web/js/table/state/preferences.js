// What this browser's player prefers. Storage may be switched off, and then it lasts until the page closes.

const KEY = "holecard-preferences";

export class Preferences {
  sound = true;
  standOn21 = true;
  shortcuts = true;
  hints = false;
  streaming = false;

  constructor() {
    try {
      Object.assign(this, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    } catch {}
  }

  /** @param {"sound" | "standOn21" | "shortcuts" | "hints" | "streaming"} name @param {boolean} wanted */
  set(name, wanted) {
    this[name] = wanted;
    try {
      localStorage.setItem(KEY, JSON.stringify(this));
    } catch {}
  }
}
