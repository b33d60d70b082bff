// Any teams, and the leaders, as rows that slide to their new places.

import { drawTeamRace, linesFor, makeTeamRace } from "../../results/team_race.js";
import { drawAmount, make, setText, within } from "../../shared/dom/dom.js";
import { drawName, makeName } from "../../shared/people/nameplate.js";
import { say } from "../../shared/wording/words.js";
import { Fitting } from "./fitting.js";
import { slideFrom } from "./sliding.js";

/** @import {Session} from "../state/session.js" */
/** @import {RankedPlayer, Ranking} from "../state/ways_to_play.js" */

const SLIDE_MS = 1100;
const LONGEST_BESIDE_A_RISE = 10;

const makeRow = () =>
  make("li", "", make("span", "place"), makeName(), make("span", "rise"), make("span", "row-note"), make("b", "score"));

export class PlacesBoard {
  #title = make("h2");
  #teams = makeTeamRace();
  #list = make("ol");
  #more = make("p", "more");
  #climber = make("p", "climber", makeName(), make("span", "rise"));
  node = make("aside", "places-board", this.#title, this.#teams, this.#list, this.#more, this.#climber);
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #order = "";
  #fitting = new Fitting(this.node);
  #session;
  #mostRows;

  /** @param {Session} session @param {number} mostRows */
  constructor(session, mostRows) {
    this.#session = session;
    this.#mostRows = mostRows;
    this.node.setAttribute("aria-label", say("page.standings.title"));
  }

  /** @param {Ranking} ranking */
  draw({ title, rows, count, isEarned, teams = [] }) {
    const room = this.#mostRows - linesFor(teams);
    // "And 1 more" would take the line that could name them.
    const shown = rows.slice(0, this.#session.isTv && count === room + 1 ? count : room);
    const own = rows.find(({ player }) => player === this.#session.seat?.player);
    if (own && !shown.includes(own)) shown.splice(-1, 1, own);
    const order = shown.map(({ player }) => player).join();
    const slide = this.#order !== (this.#order = order) && slideFrom(this.#rows.values(), SLIDE_MS);

    const { isSecret } = this.#session.stage;
    this.node.hidden = !rows.length && !isSecret;
    this.node.classList.toggle("all-level", !isEarned);
    this.node.classList.toggle("short", rows.length + linesFor(teams) <= this.#mostRows / 2);
    setText(this.#title, isSecret ? say("result.places_coming") : title);
    drawTeamRace(this.#teams, teams);
    this.#rows = new Map(shown.map((row) => [row.player, this.#drawRow(row, row === own)]));
    if (slide) this.#list.replaceChildren(...this.#rows.values());
    /** @param {number} kept */
    const drawTheRest = (kept) => {
      setText(this.#more, count > kept && !isSecret ? say("and_more", { count: count - kept }) : "");
      this.#drawClimber(rows.filter((row) => !shown.slice(0, kept).includes(row)));
    };
    const { isTv, names } = this.#session;
    // On a TV a long name takes a second line, for which the last row makes way.
    const contents = [rows, shown.map((row) => names.labelOf(row)), teams, count];
    drawTheRest(isTv ? this.#fitting.keep([...this.#rows.values()], contents, drawTheRest) : shown.length);
    if (slide) slide(this.#rows.values());
  }

  /** @param {RankedPlayer} row @param {boolean} isOwn */
  #drawRow(row, isOwn) {
    const node = this.#rows.get(row.player) ?? makeRow();
    node.classList.toggle("own", isOwn);
    node.classList.toggle("leads", row.place === 1);
    node.classList.toggle("rose", row.rise > 0);
    node.classList.toggle("long-name", this.#session.names.nameOf(row).length > LONGEST_BESIDE_A_RISE);
    drawName(node, row, this.#session.names);
    setText(within(node, ".place"), String(row.place));
    setText(within(node, ".rise"), row.rise > 0 ? `▲${row.rise}` : "");
    setText(within(node, ".row-note"), row.note ?? "");
    drawAmount(node, "score", row.score, row.tone);
    return node;
  }

  /** Those below the board get their mention too. @param {RankedPlayer[]} below */
  #drawClimber(below) {
    const [best] = below.filter(({ rise }) => rise > 0).sort((one, other) => other.rise - one.rise);
    this.#climber.hidden = !best;
    if (!best) return;
    drawName(this.#climber, best, this.#session.names);
    setText(within(this.#climber, ".rise"), say("board.climbed", { rise: best.rise, place: best.place }));
  }
}
