// Fetching each retired shoe that this browser has logged, and judging it.

import { request } from "../../shared/server/api.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { allowingForNewSecret } from "./replaced_secrets.js";
import { faultIn, faultOf } from "./verify_shoe.js";

/** @import {Proof, TableView} from "../../shared/protocol.js" */
/** @import {SeenRound, ShoeEntry, ShoeWatcher, Verdict} from "./shoe_log.js" */

// The server keeps 2,000 rounds. A shoe may be first seen well before its own first round.
const ROUNDS_KEPT = 2000;

/** The number of the last shoe that has retired, or 0. @param {TableView} state */
const lastRetired = (state) => (state.seal ?? state.next_seal).shoe - 1;

export class RetiredShoes {
  #session;
  #dealtWithUpTo = -1;
  #judging = Promise.resolve(true);

  /** @param {ShoeWatcher} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether one has retired since they were last judged or passed over. @returns {boolean} */
  get hasNews() {
    return this.#dealtWithUpTo !== lastRetired(this.#session.latest);
  }

  /** Leave those that are waiting for a later `judge`. */
  passOver() {
    this.#dealtWithUpTo = lastRetired(this.#session.latest);
    this.#session.shoeLog.tidy();
  }

  /** Judge every shoe that is waiting, after any judging under way. Says whether the server could be reached. */
  judge() {
    this.#dealtWithUpTo = lastRetired(this.#session.latest);
    return (this.#judging = this.#judging.then(() => judgeWaiting(this.#session)));
  }
}

/** @param {ShoeWatcher} session @returns {Promise<boolean>} */
async function judgeWaiting(session) {
  const log = session.shoeLog;
  for (const { shoe, entry: noted } of log.shoes()) {
    let entry = noted;
    if (entry.verdict || shoe > lastRetired(session.latest)) continue;
    /** @type {Verdict} */
    let verdict;
    try {
      const proof = await request("GET api/tables/{code}/shoes/{number}", {
        code: session.code,
        number: shoe,
        brief: true,
      });
      entry = allowingForNewSecret(entry, proof?.commitment);
      verdict = verdictOn(proof, entry);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "no_such_shoe") return false;
      if (session.latest.round - entry.round >= ROUNDS_KEPT) {
        log.forget(shoe);
        continue;
      }
      verdict = { fault: faultOf("no_secret"), parts: [], lastRound: 0, cardsSeen: 0, hadAPart: false };
    }
    // What was seen of a shoe that failed is the evidence.
    log.write(shoe, { ...entry, rounds: verdict.fault ? entry.rounds : {}, verdict });
  }
  log.tidy();
  return true;
}

/** A shared card counts once. @param {SeenRound} seen */
function countCards({ held: { dealer, ...seats }, beats }) {
  const hands = Object.values(seats);
  return (
    dealer.length +
    (beats ? Math.max(Object.values(beats).flat().length, ...hands.map((cards) => cards.length)) : hands.flat().length)
  );
}

/** @param {Proof} proof @param {ShoeEntry} entry @returns {Verdict} */
function verdictOn(proof, entry) {
  const fault = faultIn(proof, entry);
  const parts = fault ? [] : proof.parts.map(({ randomness, ...part }) => ({ ...part, revealed: randomness !== null }));
  return {
    fault,
    parts,
    lastRound: fault ? 0 : Math.max(...proof.rounds.map(({ round }) => round)),
    cardsSeen: Object.values(entry.rounds).reduce((sum, seen) => sum + countCards(seen), 0),
    hadAPart: parts.some(({ pledge, revealed }) => revealed && pledge in entry.own),
  };
}
