// A party's several hands side by side, each above those who backed it.

import { drawAmount, drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { say, signedDollars } from "../../../shared/wording/words.js";
import { boxName } from "../../derived/boxes.js";
import { GroupsView } from "./groups_view.js";

/** @import {Session} from "../../state/session.js" */
/** @import {Group} from "./hand_groups.js" */

// On a TV, where a box with backers has 1, and up to 1 more for its share of the room.
const UNPICKED_WIDTH = 0.5;

/** @param {Group[]} groups */
const backersOf = (groups) => groups.reduce((sum, { members }) => sum + members.length, 0);

export class BoxesView {
  node = make("div", { className: "boxes", hidden: true });
  /** @type {GroupsView[]} */
  #views = [];
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** A player's name, if it is on show. @param {string} player */
  nameOf(player) {
    return this.#views.map((view) => view.nameOf(player)).find(Boolean);
  }

  /** @param {Group[][]} boxes the groups of each */
  draw(boxes) {
    this.node.hidden = !boxes.length;
    const everyone = backersOf(boxes.flat());
    drawList(
      this.node,
      boxes,
      (box) => this.#makeBox(box),
      (node, groups) => {
        drawHeading(node, groups);
        node.style.setProperty("--width", String(groups.length ? 1 + backersOf(groups) / everyone : UNPICKED_WIDTH));
      },
    );
    // Only once all are there, since names are fitted to the room that they have.
    boxes.forEach((groups, box) => this.#views[box].draw(groups));
  }

  /** @param {number} box */
  #makeBox(box) {
    const view = (this.#views[box] = new GroupsView(this.#session, true));
    view.node.dataset.empty = say("box.unpicked");
    const heading = make("h2", "", make("span", "", boxName(box)), " ", make("span", "backers"), " ", make("b", "net"));
    return make("div", "party-box", heading, view.node);
  }
}

/** How many backed a box, and what it has made them in all. @param {HTMLElement} node @param {Group[]} groups */
function drawHeading(node, groups) {
  const nets = groups.flatMap(({ members }) => members.map(({ stake }) => stake.net));
  const net = nets.reduce((/** @type {number} */ sum, each) => sum + (each ?? 0), 0);
  node.dataset.result = toneOf(net);
  setText(within(node, ".backers"), nets.length ? String(nets.length) : "");
  drawAmount(node, "net", net ? signedDollars(net) : "", toneOf(net));
}
