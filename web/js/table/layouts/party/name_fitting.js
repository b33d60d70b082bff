// Making a group's names as large as their box allows. They are measured once, since laying them out at each size is too slow for a TV.

import { setText, within } from "../../../shared/dom/dom.js";

/** A name at the least size, in pixels. `cuttable` may be lost to an ellipsis, and `wrapped` is its height in a box that is too narrow for it. @typedef {{width: number, cuttable: number, wrapped: number}} Measure */
/** @typedef {{width: number, height: number, line: number, gap: number}} Space */

const SCALE_STEP = 0.05;
// Letters do not grow quite in proportion.
const SPARE = 1.02;

/** @param {Element} node */
const widthOf = (node) => node.getBoundingClientRect().width;

/** Where names may not be cut, one with a word that is too wide has no height that would do. @param {HTMLElement} name */
function heightWhenWrapped(name) {
  const words = within(name, ".name");
  const spills = words.scrollWidth > words.clientWidth + 1 && getComputedStyle(words).overflowX === "visible";
  return spills ? Infinity : name.getBoundingClientRect().height;
}

/** Whether these wrap into the space. @param {Measure[]} measures @param {Space} space @param {number} scale */
function fits(measures, space, scale) {
  const [breadth, depth] = [space.width / scale, space.height / scale];
  let [height, used] = [-space.gap, Infinity];
  for (const { width, cuttable, wrapped } of measures) {
    if (scale > 1 && width * SPARE - cuttable > breadth) return false;
    used += space.gap + width * SPARE;
    if (used > breadth)
      [height, used] = [height + (width > breadth ? wrapped : space.line) * SPARE + space.gap, width * SPARE];
  }
  return height <= depth;
}

/** Up to `most`, or 0 if they do not fit at all. @param {Measure[]} measures @param {Space} space @param {number} most */
function largestScale(measures, space, most) {
  for (let scale = most; scale > 1; scale -= SCALE_STEP) if (fits(measures, space, scale)) return scale;
  return Number(fits(measures, space, 1));
}

/**
 * Show the names with their amounts, or else without, or else as many as fit and a count of the rest.
 * @param {HTMLElement} box holds `names` and then `more` @param {HTMLElement[]} names @param {HTMLElement[]} byClaim the same, those to keep first
 * @param {HTMLElement} more @returns {boolean} whether any is left out
 */
export function fitNames(box, names, byClaim, more) {
  for (const name of names) name.hidden = false;
  setText(more, `+${names.length}`);
  box.className = "guests measuring";
  const style = getComputedStyle(box);
  const most = Number(style.getPropertyValue("--most-scale"));
  const shortest = Number(style.getPropertyValue("--shortest-name"));
  const line = Math.max(...names.map((name) => name.getBoundingClientRect().height));
  const space = { width: box.clientWidth - 1, height: box.clientHeight, line, gap: parseFloat(style.columnGap) };
  const whole = names.map((name) => ({
    width: widthOf(name),
    cuttable: Math.max(0, widthOf(within(name, ".name")) - shortest * line),
    wrapped: Infinity,
  }));
  const bare = names.map((name, place) => ({
    ...whole[place],
    width: whole[place].width - widthOf(within(name, ".amount")),
  }));
  const count = { width: widthOf(more), cuttable: 0, wrapped: line };

  // An amount is not worth cutting or wrapping a name for.
  const withAmounts = largestScale(whole, space, most);
  box.className = withAmounts ? "guests" : "guests without-amounts";
  box.style.setProperty("--scale", "1");
  for (const [place, name] of names.entries())
    if (!withAmounts && bare[place].width > space.width) bare[place].wrapped = heightWhenWrapped(name);
  const scale = withAmounts || largestScale(bare, space, most);
  /** @type {Set<HTMLElement>} */
  const kept = new Set();
  for (const name of byClaim) {
    kept.add(name);
    if (!scale && !fits([...bare.filter((_, place) => kept.has(names[place])), count], space, 1)) kept.delete(name);
  }

  box.style.setProperty("--scale", String(scale || 1));
  for (const name of names) name.hidden = !kept.has(name);
  more.hidden = kept.size === names.length;
  setText(more, `+${names.length - kept.size}`);
  return kept.size < names.length;
}
