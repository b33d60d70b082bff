// The tick on the shoe, the dialog that explains it, and the warning when a shoe fails.

import { setUpSheet } from "../../shared/dom/dialogs.js";
import { byId, drawList, make, oncePerFrame, setText, within } from "../../shared/dom/dom.js";
import { SITE } from "../../shared/server/api.js";
import { say } from "../../shared/wording/words.js";
import { headcount } from "../derived/headcount.js";
import { recordSeen } from "../fairness/record_seen.js";
import { faultWords, inWords, madeBy } from "../fairness/verdict_words.js";
import { downloadOnClick } from "./download_link.js";

/** @import {ShoeNotes} from "../fairness/replaced_secrets.js" */
/** @import {JudgedShoe} from "../fairness/verdict_words.js" */
/** @import {Session} from "../state/session.js" */

const SHOES_LISTED = 8;
const RETRY_MS = 5000;
// In a larger audience, a watcher's page fetches shoes only when asked to.
const LARGEST_CHECKING_AUDIENCE = 100;

const MARKS = { waiting: "i", passed: "✓", noted: "✓*", failed: "!" };

/** @param {JudgedShoe | undefined} judged @returns {keyof typeof MARKS} */
function markFor(judged) {
  if (!judged) return "waiting";
  const { fault, parts } = judged.verdict;
  if (fault) return "failed";
  return !judged.redrawn && parts.length && parts.every((part) => part.revealed) ? "passed" : "noted";
}

/** @param {{shoe: number, entry: ShoeNotes}} logged @returns {JudgedShoe[]} */
const ifJudged = ({ shoe, entry }) => (entry.verdict ? [{ ...entry, shoe, verdict: entry.verdict }] : []);

/** @param {Session} session */
export function setUpFairness(session) {
  const { shoeLog: log, retiredShoes, names, watchCode, isTv } = session;
  const sheet = /** @type {HTMLDialogElement} */ (byId("fairness"));

  async function judge() {
    if (!(await retiredShoes.judge())) setTimeout(judgeIfDue, RETRY_MS, true);
    draw();
  }

  function judgeIfDue(again = false) {
    const inACrowd =
      !isTv && !session.ownSeat && !sheet.open && session.connection.watchers > LARGEST_CHECKING_AUDIENCE;
    if (inACrowd && retiredShoes.hasNews) retiredShoes.passOver();
    if (inACrowd || !(again || retiredShoes.hasNews)) return;
    const { seated, bots } = headcount(session.latest);
    const { shoeWaitMs } = session.ways.layoutFor(session.latest);
    if (!shoeWaitMs || isTv || sheet.open) return void judge();
    retiredShoes.passOver();
    setTimeout(judge, Math.random() * shoeWaitMs * (seated - bots));
  }

  function draw() {
    const judged = log.shoes().flatMap(ifJudged);
    const failed = judged.filter(({ verdict }) => verdict.fault);
    const mark = markFor(failed[0] ?? judged[0]);
    byId("shoe-mark").dataset.mark = mark;
    setText(byId("shoe-mark"), MARKS[mark]);
    byId("open-fairness").setAttribute("aria-label", say(`fairness.mark_${mark}`));
    for (const { shoe } of sheet.open ? failed : []) log.amend(shoe, ({ verdict }) => verdict && (verdict.read = true));
    const unread = sheet.open ? undefined : failed.find(({ verdict }) => !verdict.read);
    const why = unread && isTv ? faultWords(unread, names) : say("fairness.tap_for_why");
    setText(byId("cheating"), unread ? `${say("fairness.warning", { shoe: String(unread.shoe) })} ${why}` : "");
    if (!sheet.open) return;

    const { seal: inUse, next_seal: next } = session.latest;
    const now = say(inUse ? "fairness.in_use" : "fairness.coming", { shoe: String((inUse ?? next).shoe) });
    setText(byId("shoe-in-use"), inUse ? `${now} ${madeBy(inUse.parts, names)}` : now);
    setText(byId("commitment"), (inUse ?? next).commitment);
    const listed = [...new Set([...failed, ...judged])].slice(0, SHOES_LISTED);
    const makeRow = () =>
      make("li", "", make("b"), downloadOnClick(make("a", "", say("fairness.download")), sheet), make("p"));
    drawList(byId("checked-shoes"), listed, makeRow, (row, each) => {
      const [shoe, { fault }] = [String(each.shoe), each.verdict];
      row.className = fault ? "loss" : "";
      setText(within(row, "b"), say(fault ? "fairness.failed" : "fairness.passed", { shoe }));
      setText(within(row, "p"), inWords(each, listed, names));
      within(row, "a").setAttribute("href", new URL(`api/tables/${watchCode}/shoes/${shoe}`, SITE).href);
      within(row, "a").setAttribute("aria-label", say("fairness.download_shoe", { shoe }));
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
  // After `recordSeen`, whose entry for the next shoe holds the randomness.
  if (session.plays) session.on("arrived", () => session.ownRandomness.follow());
  setUpSheet("fairness", () => {
    queueMicrotask(draw);
    judge();
  });
  byId("cheating").addEventListener("click", () => byId("open-fairness").click());
}
