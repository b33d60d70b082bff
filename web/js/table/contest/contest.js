// A contest's screens, and the podium of an ended night: what they keep, and their parts.

import { announceTheContest } from "./contest_announcements.js";
import { ContestPlaces } from "./contest_places.js";
import { OwnBet } from "./own_bet.js";
import { BiggestBets } from "./views/biggest_bets.js";
import { ContestControls } from "./views/contest_controls.js";
import { ContestRules } from "./views/contest_rules.js";
import { HostButtons } from "./views/host_buttons.js";
import { Scoreboard } from "./views/scoreboard.js";
import { SeatSeals } from "./views/seat_seals.js";
import { Stage } from "./views/stage.js";

/** @import {Session} from "../state/session.js" */

export class Contest {
  /** What has been announced, and the timer that ends the call across the felt. */
  told = { call: "", standing: "", callEnding: 0 };
  #views;
  #session;

  /** @param {Session} session @param {URL} site */
  constructor(session, site) {
    this.#session = session;
    this.ownBet = new OwnBet(session);
    this.places = new ContestPlaces(session);
    this.stage = new Stage(session, site);
    this.biggestBets = new BiggestBets(session);
    const inHand = session.isTv ? [] : [new ContestControls(session), new ContestRules(session)];
    this.#views = [...inHand, new HostButtons(session), new Scoreboard(session), new SeatSeals(session), this.stage];
  }

  /** Draw the contest, or clear it away from a table that is back at cash play. @returns {void} */
  draw() {
    document.body.classList.toggle("in-contest", Boolean(this.#session.state.contest));
    for (const view of this.#views) view.draw();
  }
}

/** @param {Session} session @param {URL} site */
export function setUpContest(session, site) {
  session.contest = new Contest(session, site);
  announceTheContest(session, session.contest);
  session.changed();
}
