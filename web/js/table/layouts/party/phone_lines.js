// What a phone says of the room, where a larger screen shows it, and which of the standings it has room for.

import { say } from "../../../shared/wording/words.js";

/** @import {TableView} from "../../../shared/protocol.js" */
/** @import {RankedPlayer} from "../../state/ways_to_play.js" */
/** @import {Room} from "./named_room.js" */

const MOST_TOTALS = 3;
const BUST = 22;

/** "The room: 7 won, 5 lost", or nothing. @param {TableView} state that still has its results @param {Room} room */
export function previousRoundWords(state, room) {
  const results = /** @type {const} */ (["won", "lost", "even"]).flatMap((kind) => {
    const count = room.whoCame(state, kind).length;
    return count ? [say(`history.count_${kind}`, { count })] : [];
  });
  return results.length ? say("phone.room_result", { news: results.join(", ") }) : "";
}

/** The commonest totals, lowest first: "4 on 17 · 2 on 20 · 3 bust". @param {TableView} state @param {Room} room */
export function heldWords(state, room) {
  /** @type {Map<number, number>} */
  const byTotal = new Map();
  for (const { hands, count } of room.holdings(state)) {
    const live = hands.filter(({ cards, surrendered }) => cards.length > 1 && !surrendered);
    for (const total of new Set(live.map((hand) => Math.min(hand.total, BUST))))
      byTotal.set(total, (byTotal.get(total) ?? 0) + count);
  }
  return [...byTotal]
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST_TOTALS)
    .sort(([one], [other]) => one - other)
    .map(([total, count]) => (total === BUST ? say("phone.bust", { count }) : say("phone.on_total", { count, total })))
    .join(" · ");
}

/** So many rows, in order: a player's own, those just above and below it, and then the leaders. @param {RankedPlayer[]} rows @param {string | undefined} player @param {number} most */
export function rowsWorthShowing(rows, player, most) {
  const own = rows.findIndex((row) => row.player === player);
  const near = own < 0 ? [] : [rows[own], rows[own - 1], rows[own + 1]].filter(Boolean);
  const chosen = [...new Set([...near, ...rows])].slice(0, most);
  return rows.filter((row) => chosen.includes(row));
}
