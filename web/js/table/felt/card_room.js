// Measuring the room that cards have, for browsers whose CSS has no container units.

/** Keep `--NAME-width` and `--NAME-height` on a node at its size. @param {HTMLElement} node @param {"fan" | "hands"} name */
export function withRoomMeasured(node, name) {
  if (CSS.supports("width", "1cqw")) return node;
  new ResizeObserver(([{ contentRect }]) => {
    // Not at once: a size that changes within the observer's call is reported as an error.
    requestAnimationFrame(() => {
      node.style.setProperty(`--${name}-width`, `${contentRect.width}px`);
      node.style.setProperty(`--${name}-height`, `${contentRect.height}px`);
    });
  }).observe(node);
  return node;
}
