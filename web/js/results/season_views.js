// A season's rows and its champion, for the table's page and the season's own.

import { make } from "../shared/dom/dom.js";
import { makeAvatar } from "../shared/people/avatar.js";
import { writeName } from "../shared/people/nameplate.js";
import { SITE } from "../shared/server/api.js";
import { say } from "../shared/wording/words.js";
import { namesInWords } from "./result_words.js";

/** @import {Names} from "../shared/people/names.js" */
/** @import {SeasonRow, Title} from "../shared/protocol.js" */

/** @param {Title} title @param {string | URL} site */
export const seasonLink = ({ page }, site = SITE) => new URL(`s/${page}`, site).href;

/** @param {Title} title @param {Names} names */
export const championWords = ({ season, players }, names) =>
  say("season.champion", {
    count: players.length,
    names: namesInWords(players, names),
    number: season,
  });

/** For a chat app. @param {string} table @param {Title} title @param {Names} names */
export const seasonSummary = (table, title, names) => `🏆 ${table}: ${championWords(title, names)}`;

/** The places that the last contest took someone up or down, and the points that it gave them. @param {SeasonRow} row */
function makeMove({ place, place_before, gained }) {
  const rise = (place_before ?? place) - place;
  const parts = gained ? [make("span", "gain", `+${gained}`)] : [];
  if (rise) {
    const words = say(rise > 0 ? "season.up" : "season.down", { count: Math.abs(rise) });
    const traits = { className: rise > 0 ? "gain" : "loss", role: "img", "aria-label": words };
    parts.unshift(make("span", traits, `${rise > 0 ? "▲" : "▼"}${Math.abs(rise)}`));
  }
  return make("span", "season-move", ...parts);
}

/** @param {SeasonRow[]} rows @param {{names: Names, me?: string | null, withMoves?: boolean}} showing */
export const makeSeasonRows = (rows, { names, me, withMoves }) =>
  rows.map((row) =>
    make(
      "li",
      row.player === me ? "own-row" : "",
      make("span", "season-place", String(row.place)),
      makeAvatar(names.ownAvatarOf(row.player)),
      make("span", "season-name", writeName(make("bdi"), row, names), " ", make("small", "", names.tagOf(row))),
      ...(withMoves ? [makeMove(row)] : []),
      make("b", "", say("season.point_count", { count: row.points })),
    ),
  );
