// This browser's part in the next shoe: a pledge while the list is open, and the randomness once it is fixed.

import { byId } from "../../shared/dom.js";
import { hashOf, toHex } from "./sha256.js";

/** @import {Session} from "../state/session.js" */
/** @import {ShoeLog} from "./shoe_log.js" */

/** @param {Session} session @param {ShoeLog} log */
export function takePart(session, log) {
  let [pledgedFor, revealedFor] = [0, 0];
  // Also kept here, since another tab may write the entry at the same moment.
  /** @type {Record<string, string>} */
  let pledged = {};
  let revealing = Promise.resolve();

  /** @param {boolean} aboutToBet */
  async function pledge(aboutToBet) {
    const { shuffle_near, seal, next_seal: next, seats } = session.latest;
    // As late as may be, so that whoever sits down before then is on the list too.
    const due = shuffle_near || next.parts.length || (!seal && (aboutToBet || seats.some((seat) => seat?.bet)));
    const seated = seats.some((seat) => seat && seat.player === session.me?.id && !seat.leaving);
    if (!due || !seated || next.fixed || pledgedFor === next.shoe || ownPart()) return;
    pledgedFor = next.shoe;
    const randomness = toHex(crypto.getRandomValues(new Uint8Array(32)));
    const hash = hashOf(randomness);
    pledged = { [hash]: randomness };
    log.amend(next.shoe, ({ own }) => Object.assign(own, pledged));
    // If it is refused, the list has closed or another tab was first.
    await session.send({ type: "pledge", shoe: next.shoe, hash }).catch(() => {});
  }

  function reveal() {
    const [{ shoe, fixed }, part] = [session.latest.next_seal, ownPart()];
    if (!fixed || !part || part.revealed || revealedFor === shoe) return;
    const entry = log.read(shoe);
    const randomness = entry?.pledges?.includes(part.pledge) && (pledged[part.pledge] ?? entry.own[part.pledge]);
    if (!randomness) return;
    revealedFor = shoe;
    const taken = () =>
      log.amend(shoe, ({ own, revealed }) => {
        own[part.pledge] = randomness;
        if (!revealed.includes(part.pledge)) revealed.push(part.pledge);
      });
    revealing = session.send({ type: "reveal", shoe, randomness }).then(taken, () => {});
  }

  const ownPart = () => session.latest.next_seal.parts.find(({ player }) => player === session.me?.id);

  session.on("told", () => {
    pledge(false);
    reveal();
  });
  // Alone at a new table, one's bet is the deal, so the first touch of a chip is the only notice.
  for (const touch of ["pointerdown", "focusin", "click"]) {
    byId("betting").addEventListener(touch, () => {
      session.beforeBet = Promise.all([session.beforeBet, pledge(true).then(() => revealing)]).then(() => {});
    });
  }
}
