// Moving nodes to where a drawing has put them, from where they were.

const STILLNESS = "(prefers-reduced-motion: reduce)";
const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";

/** Note where the nodes are, even in mid-slide. @param {Iterable<HTMLElement>} nodes @param {number} duration @returns {(now: Iterable<HTMLElement>) => void} what to call after the drawing */
export function slideFrom(nodes, duration) {
  if (matchMedia(STILLNESS).matches) return () => {};
  const before = new Map([...nodes].map((node) => [node, node.getBoundingClientRect()]));
  for (const animation of document.getAnimations()) {
    const { target } = /** @type {KeyframeEffect} */ (animation.effect);
    if (target instanceof HTMLElement && before.has(target)) animation.cancel();
  }
  return (now) => {
    const moving = [...now];
    const after = moving.map((node) => node.getBoundingClientRect());
    moving.forEach((node, place) => {
      const [from, to] = [before.get(node), after[place]];
      if (!to.width) return;
      if (!from?.width) return void node.animate({ opacity: [0, 1] }, { duration, easing: EASING });
      const [across, down] = [from.left - to.left, from.top - to.top];
      if (Math.hypot(across, down) > 1)
        node.animate({ transform: [`translate(${across}px, ${down}px)`, "none"] }, { duration, easing: EASING });
    });
  };
}
