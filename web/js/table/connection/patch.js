// The part of RFC 6902 that views need: add, replace and remove, on paths with nothing to escape.

/** @import {Operation} from "../../shared/protocol.js" */

/** @typedef {Record<string, unknown>} Branch */

/** @param {unknown} branch */
const shallowCopy = (branch) =>
  /** @type {Branch} */ (Array.isArray(branch) ? [...branch] : { .../** @type {Branch} */ (branch) });

/** Only the top of `state` changes in place, so a shallow copy keeps an earlier one. @param {object} state @param {(Operation | {op: "remove", path: string, value?: never})[]} patch */
export function applyPatch(state, patch) {
  for (const { op, path, value } of patch) {
    const steps = path.split("/").slice(1);
    const last = /** @type {string} */ (steps.pop());
    const parent = steps.reduce((node, step) => (node[step] = shallowCopy(node[step])), /** @type {Branch} */ (state));
    if (Array.isArray(parent) && op === "add") parent.splice(Number(last), 0, value);
    else if (Array.isArray(parent) && op === "remove") parent.splice(Number(last), 1);
    else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
}
