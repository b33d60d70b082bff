// Reactions from the watch link, which come as counts and without names: a few emoji, each with its running count.

import { byId, make, setText, within } from "../../shared/dom/dom.js";
import { counted } from "../../shared/wording/words.js";

const MOST_SHOWN = 3;
const SHOWN_MS = 3000;
const POP = { transform: ["scale(0.7)", "scale(1.25) rotate(-8deg)", "none"] };

export class WatcherReactions {
  #node = byId("room").appendChild(make("p", { id: "watcher-reactions", "aria-hidden": "true" }));
  /** By emoji, until nobody has sent it for a while. @type {Map<string, {node: HTMLElement, count: number, ending: number}>} */
  #running = new Map();

  /** @param {Record<string, number>} counts of what is new */
  add(counts) {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [emoji, more] of Object.entries(counts)) {
      const before = this.#running.get(emoji);
      const node = before?.node ?? this.#node.appendChild(make("span", "", make("i", "", emoji), make("b")));
      const count = (before?.count ?? 0) + more;
      clearTimeout(before?.ending);
      this.#running.set(emoji, { node, count, ending: setTimeout(() => this.#end(emoji), SHOWN_MS) });
      setText(within(node, "b"), count > 1 ? counted(count) : "");
      if (!isStill) within(node, "i").animate(POP, { duration: 400, easing: "ease-out" });
    }
    this.#showTheCommonest();
  }

  /** @param {string} emoji */
  #end(emoji) {
    this.#running.get(emoji)?.node.remove();
    this.#running.delete(emoji);
    this.#showTheCommonest();
  }

  #showTheCommonest() {
    // Of two that are level, the later.
    const ranked = [...this.#running.values()].reverse().sort((one, other) => other.count - one.count);
    ranked.forEach(({ node }, place) => (node.hidden = place >= MOST_SHOWN));
  }
}
