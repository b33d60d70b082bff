// Showing fewer of a box's rows, rather than cutting any short.

export class Fitting {
  #fittedFor = "";
  #kept = 0;
  #box;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
  }

  /**
   * Hide the last rows until nothing overflows, and say how many are left.
   * @param {HTMLElement[]} rows @param {unknown} contents all that their size depends on, since they are measured only when it changes
   * @param {(kept: number) => void} [drawTheRest] whatever else in the box depends on that number
   */
  keep(rows, contents, drawTheRest) {
    const box = this.#box;
    const looks = () => JSON.stringify([contents, innerWidth, innerHeight, box.clientWidth, box.clientHeight]);
    if (this.#fittedFor === looks()) return this.#kept;
    for (this.#kept = rows.length; ; this.#kept -= 1) {
      rows.forEach((row, place) => (row.hidden = place >= this.#kept));
      drawTheRest?.(this.#kept);
      if (!this.#kept || (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1)) break;
    }
    this.#fittedFor = looks();
    return this.#kept;
  }
}
