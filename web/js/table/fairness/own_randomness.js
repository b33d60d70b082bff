// This browser's part in the next shoe: a pledge while the list is open, and the randomness once it is fixed.

import { headcount } from "../derived/headcount.js";
import { hasBet } from "../derived/stakes.js";
import { hashOf, toHex } from "./sha256.js";

/** @import {ShoeWatcher} from "./shoe_log.js" */

// The server takes no more parts than this for a shoe.
const MOST_PARTS = 30;

export class OwnRandomness {
  #session;
  // By commitment, since a shoe that gets a new secret keeps its number and starts its list again.
  #pledgedFor = "";
  #revealedFor = "";
  /** By its hash. Also kept here, since another tab may write the log at the same moment. @type {Record<string, string>} */
  #pledged = {};
  #revealing = Promise.resolve();
  #beforeBet = Promise.resolve();

  /** @param {ShoeWatcher} session */
  constructor(session) {
    this.#session = session;
  }

  /** Pledge or reveal, if the latest state calls for it. */
  follow() {
    this.#pledge(false);
    this.#reveal();
  }

  /** Take part now if a bet would bring the shoe into use. */
  expectBet() {
    this.#beforeBet = Promise.all([this.#beforeBet, this.#pledge(true).then(() => this.#revealing)]).then(() => {});
  }

  /** Resolves once a bet would overtake nothing that `expectBet` sent. */
  whenSent() {
    return this.#beforeBet;
  }

  #ownPart() {
    const { latest, me } = this.#session;
    return latest.next_seal.parts.find(({ player }) => player === me?.id);
  }

  /** @param {boolean} aboutToBet */
  async #pledge(aboutToBet) {
    const { latest, me, shoeLog } = this.#session;
    const { shuffle_near, seal: inUse, next_seal: next, seats } = latest;
    // As late as may be, so that whoever sits down before then is on the list too.
    const due = shuffle_near || next.parts.length || (!inUse && (aboutToBet || seats.some(hasBet)));
    const seated = seats.some((seat) => seat && seat.player === me?.id && !seat.leaving);
    if (!due || !seated || next.fixed || this.#pledgedFor === next.commitment || this.#ownPart()) return;
    this.#pledgedFor = next.commitment;
    // In a larger room, browsers draw lots, so that they do not all send a pledge to be refused.
    const people = headcount(latest).seated - headcount(latest).bots;
    if (people > MOST_PARTS) shoeLog.amend(next.shoe, (notes) => (notes.byLot = true));
    if (Math.random() * people >= MOST_PARTS) return;
    const randomness = toHex(crypto.getRandomValues(new Uint8Array(32)));
    const hash = hashOf(randomness);
    this.#pledged = { [hash]: randomness };
    shoeLog.amend(next.shoe, ({ own }) => Object.assign(own, this.#pledged));
    // If it is refused, the list has closed or another tab was first.
    await this.#session.send({ type: "pledge", shoe: next.shoe, hash }).catch(() => {});
  }

  #reveal() {
    const { latest, shoeLog } = this.#session;
    const [{ shoe, fixed, commitment }, part] = [latest.next_seal, this.#ownPart()];
    if (!fixed || !part || part.revealed || this.#revealedFor === commitment) return;
    const entry = shoeLog.read(shoe);
    const held = this.#pledgedFor === commitment ? this.#pledged : {};
    const randomness = entry?.pledges?.includes(part.pledge) && (held[part.pledge] ?? entry.own[part.pledge]);
    if (!randomness) return;
    this.#revealedFor = commitment;
    const taken = () =>
      shoeLog.amend(shoe, ({ own, revealed }) => {
        own[part.pledge] = randomness;
        if (!revealed.includes(part.pledge)) revealed.push(part.pledge);
      });
    this.#revealing = this.#session.send({ type: "reveal", shoe, randomness }).then(taken, () => {});
  }
}
