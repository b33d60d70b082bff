// The tick on the shoe, the dialog that explains it, and the warning when a shoe fails.

import { SITE } from "../../shared/api.js";
import { setUpSheet } from "../../shared/dialogs.js";
import { byId, drawList, make, oncePerFrame, setText, within } from "../../shared/dom.js";
import { downloadOnClick } from "../sheets/download_link.js";
import { recordSeen } from "./record_seen.js";

/** @import {PartView} from "../../shared/protocol.js" */
/** @import {Names} from "../state/names.js" */
/** @import {Session} from "../state/session.js" */
/** @import {Verdict} from "./shoe_log.js" */

const SHOES_LISTED = 8;
const RETRY_MS = 5000;
// In a larger audience, a watcher's page fetches shoes only when asked to.
const LARGEST_CHECKING_AUDIENCE = 100;
// A party's phones each wait up to this for each person seated, so as not to fetch a shoe all at once.
const SPREAD_MS = 50;
const MOST_MAKERS_NAMED = 7;

const MARKS = {
  waiting: ["i", "no shoe checked yet"],
  passed: ["✓", "checked"],
  noted: ["✓*", "checked, with a note"],
  failed: ["!", "a shoe failed its check"],
};

/** @param {PartView[]} parts @param {Names} names */
function madeBy(parts, names) {
  const [given, kept] = [true, false].map((wanted) => parts.filter((part) => part.revealed === wanted));
  const listOf = (/** @type {PartView[]} */ some) => new Intl.ListFormat("en").format(some.map((part) => names.labelOf(part)));
  const [revealed, withheld] = [given.length > MOST_MAKERS_NAMED ? `${given.length} players` : listOf(given), listOf(kept)];
  const makers = revealed ? `Shuffled by the server with ${revealed}.` : "No browser had a part in it: the server alone chose its order.";
  return withheld ? `${makers} Withheld, or too late: ${withheld}.` : makers;
}

/** @param {Verdict} verdict @param {Names} names */
function inWords({ fault, parts, cardsSeen, hadAPart }, names) {
  if (fault) return fault;
  const seen = cardsSeen ? `All ${cardsSeen} cards that you saw match.` : "You saw none of its cards.";
  return `${seen} ${madeBy(parts, names)}${hadAPart ? " Your own randomness is in it." : ""}`;
}

/** @param {Verdict | undefined} verdict @returns {keyof typeof MARKS} */
function markFor(verdict) {
  if (!verdict) return "waiting";
  return verdict.fault ? "failed" : verdict.parts.length && verdict.parts.every((part) => part.revealed) ? "passed" : "noted";
}

/** @param {Session} session */
export function setUpFairness(session) {
  const { shoeLog: log, retiredShoes, names, watchCode, isTv } = session;
  const sheet = /** @type {HTMLDialogElement} */ (byId("fairness"));

  async function judge() {
    if (!(await retiredShoes.judge())) setTimeout(judgeIfDue, RETRY_MS, true);
    draw();
  }

  function judgeIfDue(again = false) {
    const inACrowd = !isTv && !session.seat && !sheet.open && session.connection.watchers > LARGEST_CHECKING_AUDIENCE;
    if (inACrowd && retiredShoes.hasNews) retiredShoes.passOver();
    if (inACrowd || !(again || retiredShoes.hasNews)) return;
    const { rules, seats } = session.latest;
    if (rules.turn_order !== "party" || isTv || sheet.open) return void judge();
    retiredShoes.passOver();
    setTimeout(judge, Math.random() * SPREAD_MS * seats.filter((seat) => seat && !seat.bot).length);
  }

  function draw() {
    const judged = log.shoes().flatMap(({ shoe, entry: { verdict } }) => (verdict ? [{ shoe, verdict }] : []));
    const failed = judged.filter(({ verdict }) => verdict.fault);
    const mark = markFor((failed[0] ?? judged[0])?.verdict);
    byId("shoe-mark").dataset.mark = mark;
    setText(byId("shoe-mark"), MARKS[mark][0]);
    byId("open-fairness").setAttribute("aria-label", `Shuffle: ${MARKS[mark][1]}`);
    for (const { shoe } of sheet.open ? failed : []) log.amend(shoe, ({ verdict }) => verdict && (verdict.read = true));
    const unread = sheet.open ? undefined : failed.find(({ verdict }) => !verdict.read);
    setText(byId("cheating"), unread ? `Warning: shoe ${unread.shoe} was not dealt as promised.${isTv ? ` ${unread.verdict.fault}` : " Tap to see why."}` : "");
    if (!sheet.open) return;

    const { seal, next_seal: next } = session.latest;
    setText(byId("shoe-in-use"), seal ? `Shoe ${seal.shoe} is in use. ${madeBy(seal.parts, names)}` : `Shoe ${next.shoe} comes with the next deal.`);
    setText(byId("commitment"), (seal ?? next).commitment);
    const listed = [...new Set([...failed, ...judged])].slice(0, SHOES_LISTED);
    drawList(byId("checked-shoes"), listed, () => make("li", "", make("b"), downloadOnClick(make("a", "", "Download"), sheet), make("p")), (row, { shoe, verdict }) => {
      row.className = verdict.fault ? "loss" : "";
      setText(within(row, "b"), verdict.fault ? `Shoe ${shoe} FAILED` : `✓ Shoe ${shoe} checks out`);
      setText(within(row, "p"), inWords(verdict, names));
      within(row, "a").setAttribute("href", new URL(`api/tables/${watchCode}/shoes/${shoe}`, SITE).href);
      within(row, "a").setAttribute("aria-label", `Download shoe ${shoe}`);
    });
  }

  const drawSoon = oncePerFrame(draw);
  session.on("arrived", (events) => {
    const alarmed = recordSeen(log, session.latest, events);
    judgeIfDue();
    if (alarmed || sheet.open) drawSoon();
  });
  draw();
  if (isTv) return;
  const problem = make("p", "problem");
  problem.setAttribute("role", "alert");
  byId("checked-shoes").before(problem);
  // After `recordSeen`, whose entry for the next shoe holds the randomness.
  if (session.plays) session.on("arrived", () => session.ownRandomness.follow());
  setUpSheet("fairness", () => {
    queueMicrotask(draw);
    judge();
  });
  byId("cheating").addEventListener("click", () => byId("open-fairness").click());
}
