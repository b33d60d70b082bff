// The season where people look: in the lobby, on the podium, on the TV, and its champion in the standings.

import { championWords, makeSeasonRows, seasonLink, seasonSummary } from "../../results/season_views.js";
import { namesInWords } from "../../results/result_words.js";
import { makeSharing } from "../../results/sharing.js";
import { byId, make, setText, within } from "../../shared/dom/dom.js";
import { nightInWords } from "../../shared/wording/time.js";
import { say } from "../../shared/wording/words.js";
import { comingUp } from "./next_night_line.js";

/** @import {Season} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const LEADERS = { phone: 3, tv: 4 };

/** The present season, once the table shows it and it has something to show. @param {Session} session */
function seasonToShow({ club, names }) {
  const season = club.season.latest;
  if (!season || season.first_night || !(season.players.length || season.champion)) return null;
  names.noteAvatars(season.avatars);
  return season;
}

/** The reigning champion or, until a season has ended, whoever won last. @param {Session} session @param {Season} season */
function defenderWords({ names }, { champion, last_winners }) {
  const holders = champion?.players ?? last_winners;
  return holders.length ? say("season.defending", { names: namesInWords(holders, names) }) : "";
}

/** @param {Session} session */
function nextNightWords(session) {
  const night = session.isTv && comingUp(session);
  if (!night) return "";
  const coming = night.count ? ` · ${say("night.coming", { count: night.count })}` : "";
  return say("night.next", { when: nightInWords(night.starts) }) + coming;
}

/** A row that a merge has taken away must not leave its namesake with a number. @param {Session} session */
function forgetMergedRows(session) {
  const seen = { players: new Set() };
  session.on("change", () => {
    const season = session.club.season.latest;
    const players = new Set(season?.players.map(({ player }) => player));
    for (const player of seen.players) if (!players.has(player)) session.names.stopTellingApart(player);
    seen.players = players;
  });
}

/** @param {Session} session */
export function showSeasonOnStage(session) {
  const [title, defender, night] = [make("h3"), make("p", "defender"), make("p", "season-night")];
  const rows = make("ol", "season-rows");
  const node = make("div", "season-board", make("div", "season-heading", defender, title), rows, night);
  const drawn = { rows: "" };
  forgetMergedRows(session);
  session.on("drawn", () => {
    const { stage, names, isTv, plays, me } = session;
    if (!stage.isUp) return;
    if (node.parentNode !== stage.seasonSlot) stage.seasonSlot?.append(node);
    const [season, nightWords] = [seasonToShow(session), nextNightWords(session)];
    node.hidden = !season && !nightWords;
    byId("stage").toggleAttribute("data-with-season", Boolean(season || nightWords));
    setText(night, nightWords);
    setText(defender, season ? defenderWords(session, season) : "");
    setText(title, season?.contests ? say("season.so_far", { number: season.number, count: season.contests }) : "");
    const own = plays ? me?.id : null;
    const leaders =
      season?.players.filter(({ player }, row) => row < LEADERS[isTv ? "tv" : "phone"] || player === own) ?? [];
    const withMoves = Boolean(stage.result) && season?.last_result === stage.result;
    names.note(leaders);
    const labels = leaders.map((row) => [names.nameOf(row), names.tagOf(row), names.ownAvatarOf(row.player)]);
    if (drawn.rows === (drawn.rows = JSON.stringify([leaders, labels, withMoves, own]))) return;
    rows.replaceChildren(...makeSeasonRows(leaders, { names, me: own, withMoves }));
  });
}

/** During play, by the table's name. @param {Session} session */
export function showSeasonOnTv(session) {
  const [defender, leaders] = [make("p", "defender"), make("p")];
  within(document, ".bar .title").prepend(make("div", { id: "tv-season" }, defender, leaders));
  session.on("draw", () => {
    const season = seasonToShow(session);
    document.body.classList.toggle("with-tv-season", Boolean(season));
    const first = season?.players.filter(({ place }) => place === 1) ?? [];
    const names = first.length ? namesInWords(first, session.names) : "";
    setText(defender, season ? defenderWords(session, season) : "");
    setText(leaders, names && say("season.led_by", { names, points: first[0].points }));
  });
}

/** With the page to share. @param {Session} session */
export function showChampionInStandings(session) {
  const node = make("div", { id: "season-champion", className: "club-stack", hidden: true });
  byId("season-progress").before(node);
  const drawn = { champion: "" };
  session.on("draw", () => {
    const { sheets, names, site } = session;
    const champion = sheets.season.latest?.champion;
    node.hidden = !champion;
    if (drawn.champion === (drawn.champion = JSON.stringify(champion)) || !champion) return;
    const page = make(
      "a",
      { className: "button", href: seasonLink(champion), target: "_blank" },
      say("season.its_page"),
    );
    const sharing = makeSharing(() => seasonSummary(session.state.name, champion, names), seasonLink(champion, site));
    node.replaceChildren(make("p", "defender", championWords(champion, names)), make("div", "row", page, sharing));
  });
}
