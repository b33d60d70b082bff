// The part of RFC 6902 that the server uses: add, replace and remove, on paths with nothing to escape.

/** @import {Operation} from "../../shared/types.js" */

/** @param {object} state changed in place @param {Operation[]} patch */
export function applyPatch(state, patch) {
  for (const { op, path, value } of patch) {
    const steps = path.split("/").slice(1);
    const last = /** @type {string} */ (steps.pop());
    const parent = steps.reduce((/** @type {any} */ node, step) => node[step], state);
    if (Array.isArray(parent) && op === "add") parent.splice(Number(last), 0, value);
    else if (Array.isArray(parent) && op === "remove") parent.splice(Number(last), 1);
    else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
}
