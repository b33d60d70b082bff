// The shuffle of docs/fairness.md.

import { fromHex, hmac } from "./sha256.js";

const STANDARD = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const WORDS = 2 ** 32;

/** @param {number} decks */
export const cardsOf = (decks) => STANDARD.flatMap((card) => Array(decks).fill(card));

/** The cards left once one of each of `taken` is gone. @param {string[]} cards @param {string[]} taken */
export function without(cards, taken) {
  const left = [...cards];
  for (const card of taken) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/** The endless 32-bit words that a shoe's makings give. @param {string} secret @param {string[]} randomness @returns {Generator<number, never>} */
export function* streamOf(secret, randomness) {
  const key = hmac(fromHex(secret), fromHex(randomness.join("")));
  for (let count = 0; ; count++) {
    const block = new DataView(hmac(key, fromHex(count.toString(16).padStart(8, "0"))).buffer);
    for (let start = 0; start < block.byteLength; start += 4) yield block.getUint32(start);
  }
}

/** @param {number} bound @param {Iterator<number, never>} stream */
export function below(bound, stream) {
  for (;;) {
    const word = stream.next().value;
    if (word < WORDS - (WORDS % bound)) return word % bound;
  }
}

/** These cards, top first. @param {string[]} cards @param {Iterator<number, never>} stream */
export function shuffled(cards, stream) {
  const order = [...cards].sort((one, other) => STANDARD.indexOf(one) - STANDARD.indexOf(other));
  for (let last = order.length - 1; last > 0; last--) {
    const other = below(last + 1, stream);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
