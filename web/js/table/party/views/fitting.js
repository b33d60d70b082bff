// Making text as large as its box allows.

const SIZES = 8;

/** The largest number up to `most` that fits, or 0, left applied. @param {number} most @param {(tried: number) => void} apply @param {() => boolean} fits */
function largest(most, apply, fits) {
  let [low, high] = [0, most];
  for (let tried = most; low < high; tried = Math.ceil((low + high) / 2)) {
    apply(tried);
    if (fits()) low = tried;
    else high = tried - 1;
  }
  apply(low);
  return low;
}

/** By offsets, which take no notice of a child that is sliding. @param {HTMLElement} box positioned */
function holdsItsChildren(box) {
  const children = /** @type {HTMLElement[]} */ ([...box.children]);
  return children.every((child) => child.offsetTop >= 0 && child.offsetTop + child.offsetHeight <= box.clientHeight + 1);
}

/** Set `--fit` from 0 to 1, which the styles turn into a size. @param {HTMLElement} box @returns {boolean} whether all fits */
export function fitText(box) {
  largest(SIZES, (size) => box.style.setProperty("--fit", String(size / SIZES)), () => holdsItsChildren(box));
  return holdsItsChildren(box);
}

/**
 * Show as many names as fit at the smallest size, and count the rest.
 * @param {HTMLElement} box @param {HTMLElement[]} names those with the best claim first @param {HTMLElement} more
 * @returns {boolean} whether any is left out
 */
export function fitNames(box, names, more) {
  /** @param {number} count */
  function show(count) {
    names.forEach((name, place) => (name.hidden = place >= count));
    more.hidden = count === names.length;
    more.textContent = `+${names.length - count}`;
  }
  show(names.length);
  if (fitText(box)) return false;
  largest(names.length - 1, show, () => holdsItsChildren(box));
  return true;
}
