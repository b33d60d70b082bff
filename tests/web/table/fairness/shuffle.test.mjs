import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { hmac, sha256, toHex } from "../../../../web/js/table/fairness/sha256.js";
import { cardsOf, shuffled, streamOf } from "../../../../web/js/table/fairness/shuffle.js";
import { fromPython } from "../../support.mjs";

const bytes = (length) => Uint8Array.from({ length }, (_, place) => place * 7);

test("SHA-256 and its HMAC agree with Node's, across the lengths at which padding changes", () => {
  for (let length = 0; length < 200; length++) {
    const [message, key] = [bytes(length), bytes(length % 65)];
    assert.equal(toHex(sha256(message)), createHash("sha256").update(message).digest("hex"));
    assert.equal(toHex(hmac(key, message)), createHmac("sha256", key).update(message).digest("hex"));
  }
});

test("the shuffle gives the published orders", () => {
  for (const { decks, secret, randomness, order } of fromPython().shuffles) {
    assert.equal(shuffled(cardsOf(decks), streamOf(secret, randomness)).join(" "), order);
  }
});
