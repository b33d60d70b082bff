// What the server's own code made, which test_in_node.py hands over, and small states for the other tests.

import { readFileSync } from "node:fs";
import { WORDS } from "../../web/js/languages/en.js";
import { useLanguage } from "../../web/js/shared/wording/words.js";

useLanguage(WORDS, "en-US");

/** Each part is read only when it is asked for, since some are megabytes. */
export function fromPython() {
  if (!process.env.HOLECARD_FROM_PYTHON) throw new Error("Run this through `uv run pytest tests/web`.");
  const read = (name) => JSON.parse(readFileSync(`${process.env.HOLECARD_FROM_PYTHON}/${name}.json`, "utf8"));
  return new Proxy({}, { get: (_, name) => read(name) });
}

export const seatWith = (fields) => ({ player: "ann", stack: 50_000, bet: 0, hands: [], turn: null, ...fields });

export function tableWith(fields) {
  const dealer = { cards: [], total: null, blackjack: false };
  return {
    round: 1,
    phase: "betting",
    rules: { decks: 1 },
    shoe: { remaining: 52 },
    dealer,
    seats: [],
    last_round: null,
    ...fields,
  };
}

/** Stop the timers. Returns what moves them on, in steps small enough that a timer set by a timer also runs. */
export function stopTimers(context) {
  context.mock.timers.enable();
  return (ms) => {
    for (let passed = 0; passed < ms; passed++) context.mock.timers.tick(1);
  };
}
