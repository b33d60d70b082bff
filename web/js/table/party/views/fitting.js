// Making text as large as its box allows.

const SIZES = 12;
// Its width, by its own height.
const SHORTEST_NAME_IN_LINES = 4;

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

/** A name may be cut short, but not to a letter or two. @param {Element} name */
const isReadable = ({ scrollWidth, clientWidth, clientHeight }) => scrollWidth <= clientWidth + 1 || clientWidth >= SHORTEST_NAME_IN_LINES * clientHeight;

/** Set `--fit` from 0 to 1, which the styles turn into a size. @param {HTMLElement} box @returns {boolean} whether all fits */
export function fitText(box) {
  const fits = () => holdsItsChildren(box) && [...box.querySelectorAll(".name")].every(isReadable);
  largest(SIZES, (size) => box.style.setProperty("--fit", String(size / SIZES)), fits);
  return fits();
}

/**
 * Show the names with their amounts, or else without, or else as many as fit and a count of the rest.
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
  for (const isBare of [false, true]) {
    box.classList.toggle("bare", isBare);
    if (fitText(box)) return false;
  }
  if (holdsItsChildren(box)) return false;
  largest(names.length - 1, show, () => holdsItsChildren(box));
  return true;
}
