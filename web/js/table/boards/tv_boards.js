// The boards of a wide screen: the standings at a table of seven and, on a TV, the invite.

import { byId, drawList, make, setText, within } from "../../shared/dom/dom.js";
import { makeName } from "../../shared/people/nameplate.js";
import { isLoopback, tableLink } from "../../shared/server/api.js";
import { keepQrIn } from "../../shared/server/qr_code.js";
import { say } from "../../shared/wording/words.js";
import { isFull } from "../derived/headcount.js";
import { Fitting } from "../felt/fitting.js";
import { drawNet, followStandings, nightName } from "../sheets/standings/following_standings.js";

/** @import {Standing} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const ROWS = 7;

/** @param {HTMLElement} board @param {Session} session @param {() => boolean} isInSight */
export function showStandingsOn(board, session, isInSight) {
  const [title, list] = [board.appendChild(make("h2")), board.appendChild(make("ol"))];
  const fitting = new Fitting(board);
  const [more, makeRow] = [board.appendChild(make("p", "more")), () => make("li", "", makeName(), make("b", "net"))];
  const shown = session.sheets.tvStandings;
  function draw() {
    const standings = shown.latest;
    if (!standings) return;
    board.hidden = !standings.night.players.length;
    setText(title, nightName(standings));
    const { players } = standings.night;
    const isSeated = (/** @type {Standing} */ { player }) =>
      session.state.seats.some((seat) => seat?.player === player);
    const chosen = [...players.filter(isSeated), ...players.filter((standing) => !isSeated(standing))].slice(0, ROWS);
    const ranked = players.filter((standing) => chosen.includes(standing));
    drawList(list, ranked, makeRow, (row, standing) => {
      drawNet(row, standing, session);
      row.classList.toggle("own-row", standing.player === session.seat?.player);
    });
    const countTheRest = (/** @type {number} */ kept) =>
      setText(more, players.length > kept ? say("and_more", { count: players.length - kept }) : "");
    const rows = /** @type {HTMLElement[]} */ ([...list.children]);
    countTheRest(session.isTv ? fitting.keep(rows, [ranked, players.length], countTheRest) : rows.length);
  }
  const isWanted = () => isInSight() && session.layout.hasBoards && session.format.isForMoney;
  if (session.isTv) session.on("drawn", draw);
  if (session.isTv) addEventListener("resize", draw);
  // A board has no place for an error, and tries again at the next change.
  followStandings(session, shown, isWanted, session.isTv ? () => session.changed() : draw, () => {});
}

/** The QR code on a TV that was opened from the invite. @param {Session} session  */
export function showInviteOnTv(session) {
  const showQr = keepQrIn(within(byId("tv-invite"), ".qr"));
  function draw() {
    byId("tv-invite").hidden = session.hidesInvite;
    if (session.hidesInvite) return;
    setText(byId("tv-code"), session.code);
    showQr(tableLink(session.code, session.site));
  }
  if (session.watchOnly) return;
  if (isLoopback(session.site))
    within(byId("tv-invite"), "p").append(make("span", "small-print", say("only_this_computer_short")));
  draw();
  session.on("moved", draw);
  session.on("draw", (state) => {
    const words = state.audience ? "audience.scan_to_join" : isFull(state) ? "scan_to_watch" : "scan_to_join";
    setText(byId("tv-scan"), say(words));
  });
}
