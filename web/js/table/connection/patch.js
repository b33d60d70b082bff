// The part of RFC 6902 that views need: add, replace and remove, on paths with nothing to escape.

/** @import {Operation} from "../../shared/protocol.js" */

/** @typedef {Record<string, unknown>} Branch */

/** @param {object} state changed in place @param {(Operation | {op: "remove", path: string, value?: never})[]} patch */
export function applyPatch(state, patch) {
  for (const { op, path, value } of patch) {
    const steps = path.split("/").slice(1);
    const last = /** @type {string} */ (steps.pop());
    const parent = steps.reduce((node, step) => /** @type {Branch} */ (node[step]), /** @type {Branch} */ (state));
    if (Array.isArray(parent) && op === "add") parent.splice(Number(last), 0, value);
    else if (Array.isArray(parent) && op === "remove") parent.splice(Number(last), 1);
    else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
}
