// How many are at the table. A large party's state shows only some seats and places, and counts everyone in `crowd`.

import { yetToBet } from "./stakes.js";

/** @import {CrowdView, TableView} from "../../shared/protocol.js" */

/**
 * `waiting` are those whom the deal or the turn waits for, `teams` has no entry for a team without members, and `avatars` are needed only where seats are left out.
 * @param {TableView} state @param {unknown[]} places those of the state, which `placed` counts in full
 * @returns {Omit<CrowdView, "boxes" | "ready" | "biggest_bets">}
 */
export function headcount(state, places = []) {
  if (state.crowd) return state.crowd;
  const seats = state.seats.flatMap((seat) => seat ?? []);
  /** @type {number[]} */
  const teams = [];
  for (const { team, away } of seats) if (team !== undefined && !away) teams[team] = (teams[team] ?? 0) + 1;
  return {
    seated: seats.length,
    away: seats.filter(({ away }) => away).length,
    bots: seats.filter(({ bot }) => bot).length,
    waiting: (state.phase === "betting" ? yetToBet(state) : seats.filter(({ turn }) => turn)).length,
    placed: places.length,
    teams,
    avatars: [],
  };
}

/** Whether a newcomer would find no seat. A bot gives its own up. @param {TableView} state */
export function isFull(state) {
  const { seated, bots } = headcount(state);
  return seated - bots >= state.seats.length;
}
