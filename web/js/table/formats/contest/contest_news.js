// Between the deals: the coming limits for everyone; on a phone, its player's change of stack and what second place needs; on a TV, the room's changes.

import { make, setText, within } from "../../../shared/dom/dom.js";
import { headlineInWords } from "../../derived/round_headline.js";
import { knownPlaces, nextLimitsWords } from "./contest_wording.js";
import { whatSecondNeeds } from "./last_round.js";
import { ownChangeWords, roomChangeWords, stackChanges } from "./stack_news.js";

/** @import {ContestView, PlaceView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

export class ContestNews {
  /** The running contest as last seen, and which game that is. @type {{game: number, contest: ContestView} | null} */
  #seen = null;
  /** The places before the last result. @type {PlaceView[]} */
  #before = [];
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const line = make("p", { id: "contest-news" });
    within(document, ".status-line").before(line);
    session.on("change", () => this.#follow());
    session.on("drawFormat", () =>
      setText(line, [...Object.values(this.words), this.#chase].filter(Boolean).join(" · ")),
    );
  }

  /** A TV has it for a headline. */
  get #chase() {
    const { state, isTv, names, me } = this.#session;
    if (isTv || state.contest?.status !== "running" || state.phase !== "betting") return "";
    return headlineInWords(whatSecondNeeds(state, names, me?.id));
  }

  /** Empty while cards are in play. */
  get words() {
    const { state, isTv, names, layout } = this.#session;
    if (state.contest?.status !== "running" || state.phase !== "betting") return { limits: "", stacks: "" };
    const isTold = isTv && layout.showsEveryone && state.contest.played;
    const changes = isTold ? stackChanges(this.#before, state.contest.places) : [];
    return { limits: nextLimitsWords(state), stacks: roomChangeWords(changes, names).join(" · ") };
  }

  #follow() {
    const { state, seat, toast, names } = this.#session;
    const { game, contest } = state;
    const last = this.#seen?.game === game ? this.#seen.contest : null;
    this.#seen = contest?.status === "running" ? { game, contest } : null;
    if (contest?.status !== "running" || contest === last) return;
    if (contest.played !== last?.played) this.#before = (last ?? contest).places;
    const changes = last ? stackChanges(knownPlaces(last), knownPlaces(contest)) : [];
    const own = changes.find(({ row }) => row.player === seat?.player);
    if (own && contest.played)
      toast.show(seat?.audience ? roomChangeWords([own], names).join(" · ") : ownChangeWords(own));
  }
}
