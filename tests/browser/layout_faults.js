// Runs in the page, and lists what does not fit.
() => {
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const box = (node) => node.getBoundingClientRect();
  const name = (node) => node.id || `${node.className} in ${node.closest(".seat")?.ariaLabel}`;
  const inside = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const root = document.documentElement;
  const mayScrollDown = !document.getElementById("room");
  if (root.scrollWidth > innerWidth || (root.scrollHeight > innerHeight && !mayScrollDown)) faults.push("the page scrolls");
  for (const panel of shown("dialog, #chat, #chat-scroll")) {
    if (panel.scrollWidth > panel.clientWidth) faults.push(`${name(panel)} scrolls sideways`);
  }
  for (const group of [".seat, #dealer .fan .card, #controls, .board, .shoe, #felt-rules li, .title", ".hand", "#controls :is(button, input)"]) {
    const nodes = shown(group);
    nodes.forEach((a, index) => {
      if (!inside(box(a), new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`${name(a)} is off the screen`);
      for (const b of nodes.slice(index + 1)) {
        const fanned = a.matches(".card") && b.matches(".card");
        const layered = a.closest("dialog") !== b.closest("dialog");
        if (!fanned && !layered && overlap(box(a), box(b))) faults.push(`${name(a)} overlaps ${name(b)}`);
      }
    });
  }
  for (const part of shown(".seat :is(.card, .total, .outcome, .name, .stack, .amount)")) {
    if (!inside(box(part), box(part.closest(".seat")))) faults.push(`${name(part)} spills out`);
  }
  for (const part of shown(".hand :is(.card, .total, .outcome)")) {
    if (!inside(box(part), box(part.closest(".hand")))) faults.push(`${name(part)} spills out of its hand`);
  }
  for (const index of shown(".fan .card:not(.back) b")) {
    if (parseFloat(getComputedStyle(index).fontSize) < 8) faults.push(`an index in ${name(index.closest(".hand"))} is too small`);
  }
  for (const control of shown("button")) {
    if (Math.min(box(control).width, box(control).height) < 43.9) faults.push(`${control.textContent} is too small`);
  }
  return faults;
}
