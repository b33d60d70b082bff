import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPatch } from "../../../../web/js/table/connection/patch.js";
import { fromPython } from "../../support.mjs";

test("the server's patches, applied in turn, give the server's states", () => {
  const operations = new Set();
  for (const { first: state, steps } of fromPython().evenings) {
    for (const step of steps) {
      applyPatch(state, step.patch);
      assert.deepEqual(state, step.state);
      for (const { op } of step.patch) operations.add(op);
    }
  }
  assert.deepEqual([...operations].sort(), ["add", "replace"]);
});

test("in a list, add inserts and remove closes the gap", () => {
  const state = { cards: ["2S", "4S", "5S"] };
  applyPatch(state, [
    { op: "add", path: "/cards/1", value: "3S" },
    { op: "remove", path: "/cards/0" },
  ]);
  assert.deepEqual(state, { cards: ["3S", "4S", "5S"] });
});

test("a field can be added and removed", () => {
  const state = { seat: { bet: 5 } };
  applyPatch(state, [
    { op: "add", path: "/seat/net", value: null },
    { op: "remove", path: "/seat/bet" },
  ]);
  assert.deepEqual(state, { seat: { net: null } });
});
