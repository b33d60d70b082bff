// Runs in the page. Just before each frame is painted, notes which pieces of news are out, and whether their card has landed.
(pieces) => {
  window.verdicts = Object.fromEntries(pieces.map(([selector, pattern]) => [`${selector} ${pattern}`, "never told"]));
  window.flown = new Set();
  const label = (card) => card.getAttribute("aria-label");
  const textsAt = (selector) =>
    selector === "sound" ? heard.map(String) : [...document.querySelectorAll(selector)].map((node) => node.textContent);

  function look() {
    const cards = [...document.querySelectorAll(".fan .card")];
    const flying = cards.filter((card) => card.getAnimations().some(({ playState }) => playState === "running"));
    for (const card of flying) flown.add(label(card));
    const lying = cards.filter((card) => !flying.includes(card)).map(label);
    for (const [selector, pattern, card] of pieces) {
      const key = `${selector} ${pattern}`;
      if (verdicts[key] !== "never told" || !textsAt(selector).some((text) => new RegExp(pattern).test(text))) continue;
      verdicts[key] = lying.includes(card) ? "in time" : `ahead of the ${card}`;
    }
  }

  // An observer of sizes is called after all of a frame's own callbacks.
  const sizes = new ResizeObserver(look);
  (function everyFrame() {
    sizes.disconnect();
    sizes.observe(document.body);
    requestAnimationFrame(everyFrame);
  })();
};
