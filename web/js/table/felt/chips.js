// The chips that exist, in dollars.

const DENOMINATIONS = [1, 5, 10, 25, 100, 500, 1000, 5000];

/** The largest chip in an amount, which gives a bet its colour. @param {number} cents */
export function topChip(cents) {
  return DENOMINATIONS.filter((chip) => chip * 100 <= cents).pop() ?? DENOMINATIONS[0];
}

/** Up to five chips that suit a table's limits. @param {{min_bet: number, max_bet: number}} limits */
export function chipsFor({ min_bet, max_bet }) {
  return DENOMINATIONS.filter((chip) => chip >= topChip(min_bet / 2) && chip * 100 <= max_bet).slice(0, 5);
}
