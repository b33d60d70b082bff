// A large party's screens: the counts in place of the names, and a player's neighbours in the standings.

import { drawAmount, drawList, make, setText, within } from "../../../shared/dom/dom.js";
import { drawName, makeName } from "../../../shared/people/nameplate.js";
import { ordinal, say } from "../../../shared/wording/words.js";
import { COUNTED_ROOM } from "./counted_room.js";
import { CrowdCounts } from "./crowd_view.js";

/** @import {Session} from "../../state/session.js" */
/** @import {Party} from "../party/party.js" */

const makeNeighbour = () => make("li", "", make("span", "place"), " ", makeName(), " ", make("b", "score"));

export class Crowd {
  room = COUNTED_ROOM;
  #counts = new CrowdCounts();
  #neighbours = make("ol", { className: "neighbours", "aria-label": say("crowd.neighbours") });
  #session;
  #party;

  /** @param {Session} session @param {Party} party */
  constructor(session, party) {
    this.#session = session;
    this.#party = party;
  }

  /** @param {boolean} isBetting rather than looking back at the last result @param {boolean} showsGroups */
  draw(isBetting, showsGroups) {
    const [{ state, ending }, { room, screen }] = [this.#session, this.#party];
    this.#drawNeighbours();
    if (!showsGroups || !state.crowd) return this.#counts.node.remove();
    if (!this.#counts.node.isConnected) room.append(this.#counts.node);
    // The last result has no counts if the party has only grown large since.
    const round = state.phase === "betting" ? !isBetting && ending.settled?.crowd : state.crowd;
    if (round) this.#counts.drawRound(round, screen);
    else this.#counts.drawBetting(state.crowd);
  }

  clear() {
    this.#counts.node.remove();
    this.#neighbours.remove();
  }

  #drawNeighbours() {
    const { seat, ranking, names } = this.#session;
    const rows = ranking?.isEarned ? ranking.rows : [];
    const own = rows.findIndex(({ player }) => player === seat?.player);
    if (own < 0) return this.#neighbours.remove();
    if (!this.#neighbours.isConnected) within(this.#party.news.node, ".subline").after(this.#neighbours);
    drawList(this.#neighbours, [rows[own - 1], rows[own + 1]].filter(Boolean), makeNeighbour, (node, row) => {
      setText(within(node, ".place"), ordinal(row.place));
      drawName(node, row, names);
      drawAmount(node, "score", row.score, row.tone);
    });
  }
}
