// When a name changes, replacing it wherever the page has written it, so that no screen has to see to that itself.

import { setText } from "../../shared/dom/dom.js";

/** @import {Session} from "../state/session.js" */

/** What `Names.labelOf` gives: a name between isolating marks, and perhaps a number. */
const LABEL = /\u2068[^\u2068\u2069]*\u2069(?: #\d+)?/g;

/** @param {Map<string, string>} labels the new by the old */
function replaceLabels(labels) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const holder of node instanceof Element ? node.attributes : [node]) {
      const text = holder.nodeValue?.replace(LABEL, (label) => labels.get(label) ?? label);
      if (text && text !== holder.nodeValue) holder.nodeValue = text;
    }
  }
}

/** @param {Session} session */
export function replaceOutdatedNames(session) {
  session.on("renamed", () => {
    const { players, labels } = session.names.takeChanges();
    replaceLabels(labels);
    for (const player of players) {
      const name = session.names.nameOf({ player, name: "" });
      for (const node of document.querySelectorAll(`[data-name-of="${CSS.escape(player)}"]`)) setText(node, name);
    }
    session.changed();
  });
}
