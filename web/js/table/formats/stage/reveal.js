// Telling a result that has come while the page was open: third place, then second, and then the winner.

import { namesInWords } from "../../../results/result_words.js";
import { say } from "../../../shared/wording/words.js";
import { announce } from "../../notices/announcements.js";

/** @import {FullResult, TableView} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

// Screens take different times over a contest's last cards. This counts from their arrival, so that all tell it together.
const LAST_ROUND_MS = 7300;
// As long as a screen with motion takes over each card that the dealer draws.
const DRAWN_CARD_MS = 560;
const EMPTY_PODIUM_MS = 1150;
const STEP_MS = 1750;
// As long as the speaker's drum roll.
const DRUM_ROLL_MS = 2150;
const WINNER_ALONE_MS = 4150;
const STEPS = [3, 2, 1];

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {TableView} state */
async function lastRoundShown({ dealer }) {
  await pause(LAST_ROUND_MS);
  for (let cards = 2; cards < dealer.cards.length; cards++) await pause(DRAWN_CARD_MS);
}

export class Reveal {
  /** The result that is being told, and how far that has got. @type {{id: string | null, step: "empty" | "third" | "second" | "drum-roll" | "winner" | "over", onShown: (result: FullResult) => void}} */
  #telling = { id: null, step: "over", onShown() {} };
  /** @type {{whole?: TableView, masked?: TableView}} */
  #last = {};
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("change", () => this.#follow());
    session.on("arrived", (events) => events.length && this.#follow());
  }

  /** How much of a result is on show. @param {string | null} id */
  stepOf(id) {
    if (id === this.#telling.id) return this.#telling.step;
    return id && !this.#session.foundResults.has(id) ? "empty" : "over";
  }

  /** Whether a result's winner is still to be named. @param {string | null} id */
  isSecret(id) {
    return !["winner", "over"].includes(this.stepOf(id));
  }

  /** A state without the final places while they are secret, so that no part of the page can give them away. @param {TableView} state */
  mask(state) {
    if (!state.contest || !this.isSecret(state.result)) return state;
    if (this.#last.whole !== state)
      this.#last = {
        whole: state,
        masked: { ...state, contest: { ...state.contest, places: [], audience_place: undefined, teams: [] } },
      };
    return this.#last.masked ?? state;
  }

  /** Its podium is on the screen. @param {FullResult} result */
  noteShown(result) {
    if (result.id === this.#telling.id) this.#telling.onShown(result);
  }

  #follow() {
    const { result, contest } = this.#session.latest;
    if (result && result !== this.#telling.id && this.isSecret(result)) this.#tell(result, Boolean(contest));
  }

  /** @param {string} id @param {boolean} followsCards */
  async #tell(id, followsCards) {
    const session = this.#session;
    const cardsRead = followsCards && lastRoundShown(session.latest);
    /** @type {FullResult} */
    const result = await new Promise((onShown) => (this.#telling = { id, step: "empty", onShown }));
    const telling = this.#telling;
    const isOnStage = () => session.stage.result === id;
    /** @param {typeof telling.step} step @param {Parameters<Session["speaker"]["play"]>[0] | false} sound */
    const reach = (step, sound) => {
      telling.step = step;
      if (sound && isOnStage()) session.speaker.play(sound);
      session.changed();
    };
    // With one player or none, there is nothing to wonder about.
    if (result.players < 2) return reach("over", false);

    await Promise.all([cardsRead, pause(EMPTY_PODIUM_MS)]);
    const { isTv, me, names } = session;
    for (const place of STEPS) {
      const people = result.places.filter((each) => each.place === place);
      if (!people.length) continue;
      if (place === 1) {
        reach("drum-roll", isTv && "drumRoll");
        await pause(DRUM_ROLL_MS);
        reach("winner", (isTv || people.some(({ player }) => player === me?.id)) && "champion");
      } else reach(place === 3 ? "third" : "second", isTv && "reveal");
      if (isOnStage()) announce(say("result.reveal", { place, names: namesInWords(people, names) }));
      await pause(place === 1 ? WINNER_ALONE_MS : STEP_MS);
    }
    reach("over", false);
  }
}
