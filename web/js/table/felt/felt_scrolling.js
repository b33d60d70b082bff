// The felt where there is no room for every seat: zoomed in, with a large font, or beside the open chat.

import { byId, oncePerFrame } from "../../shared/dom/dom.js";

export function setUpFeltScrolling() {
  const [felt, seats] = [byId("felt"), byId("seats")];

  function fit() {
    const { scrollTop } = felt;
    // Measured without the class, which changes the rows.
    felt.classList.remove("scrolls");
    felt.style.setProperty("--felt-height", `${felt.clientHeight}px`);
    felt.classList.toggle("scrolls", seats.offsetTop + seats.offsetHeight > felt.clientHeight + 1);
    felt.scrollTop = scrollTop;
  }

  const resizes = new ResizeObserver(oncePerFrame(fit));
  resizes.observe(felt);
  resizes.observe(seats);
}

/** Scroll to the dealer's cards, one's own and the buttons. Someone who is typing keeps their field. */
export function bringTurnIntoSight() {
  byId("felt").scrollTop = 0;
  if (!document.querySelector("input:focus")) byId("controls").scrollIntoView({ block: "nearest" });
}
