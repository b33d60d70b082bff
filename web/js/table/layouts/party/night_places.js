// Where everybody stands tonight, asked for once a round, after its result has been shown.

import { pauseBeforeRetry, request } from "../../../shared/server/api.js";
import { toneOf } from "../../../shared/wording/amounts.js";
import { say, signedDollars } from "../../../shared/wording/words.js";
import { headcount } from "../../derived/headcount.js";
import { roundsOver } from "../../derived/stakes.js";
import { isParty } from "./party_layout.js";

/** @import {Session} from "../../state/session.js" */
/** @import {RankedPlayer, Ranking} from "../../state/ways_to_play.js" */

// So that the phones do not all ask in one instant: at least so long, and so long for each one seated.
const SPREAD_MS = { least: 600, each: 3 };

/** @implements {Ranking} */
export class NightPlaces {
  isEarned = true;
  title = say("standings.tonight");
  /** Empty until a round has been played. @type {RankedPlayer[]} */
  rows = [];
  count = 0;
  round = -1;
  #isLoading = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("change", () => this.#loadIfDue());
  }

  async #loadIfDue() {
    const session = this.#session;
    if (!session.format.isForMoney) return;
    if (isParty(session)) session.ranking = this;
    const { result } = session.state;
    if (result) [this.rows, this.round] = [[], -1];
    const over = roundsOver(session.state);
    const isOnScreen = () => over === roundsOver(session.latest);
    const isDue = isParty(session) && !result && over !== this.round && isOnScreen();
    if (this.#isLoading || session.isGone || !isDue) return;
    this.#isLoading = true;
    const spreadMs = Math.max(SPREAD_MS.least, SPREAD_MS.each * headcount(session.state).seated);
    if (!session.isTv && this.round >= 0) await new Promise((resolve) => setTimeout(resolve, Math.random() * spreadMs));
    const night = await request("GET api/tables/{code}/places", { code: session.code, ...session.inBrief }).catch(
      () => null,
    );
    if (!night) await pauseBeforeRetry();
    // Places from a later round would tell its result ahead of its cards.
    else if (isOnScreen()) {
      const before = new Map(this.rows.map(({ player, place }) => [player, place]));
      session.names.note(night.places);
      session.names.noteAvatars(night.avatars);
      this.rows = (night.rounds ? night.places : []).map(({ player, name, place, net }) => {
        const rise = (before.get(player) ?? place) - place;
        return { player, name, place, amount: net, score: signedDollars(net), tone: toneOf(net), rise };
      });
      [this.count, this.round] = [night.players, over];
    }
    this.#isLoading = false;
    session.changed();
  }
}
