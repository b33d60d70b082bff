// Where each seat goes: along the rail of a wide screen, and in the two columns of a phone.

const ROWS_BESIDE_OWN = 3;
const ROWS_FOR_A_WATCHER = 4;

/** From the left, turned so that one's own seat is in the middle. @param {number} number @param {number} own or -1 @param {number} seats */
export const placeAtRail = (number, own, seats) =>
  own < 0 ? number : (number - own + Math.floor(seats / 2) + seats) % seats;

/**
 * The rows that the other players take on a phone, and who has a whole one: those who split while there is room, and an odd one out.
 * @param {{number: number, hands: number}[]} others @param {boolean} isSeated
 */
export function phoneRows(others, isSeated) {
  const spare = 2 * (isSeated ? ROWS_BESIDE_OWN : ROWS_FOR_A_WATCHER) - others.length;
  const split = others.filter(({ hands }) => hands > 1).sort((a, b) => b.hands - a.hands);
  const whole = split.slice(0, spare).map(({ number }) => number);
  const halves = others.filter(({ number }) => !whole.includes(number));
  if (halves.length % 2) whole.push(halves[halves.length - 1].number);
  return { rows: (others.length + whole.length) / 2, whole };
}
