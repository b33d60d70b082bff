// The table's regulars, each one's record, and the owner's merging of two who are one person.

import { addSheet, closeSheets, showSheet, wireSheet } from "../../shared/dom/dialogs.js";
import { byId, make, messageOf, setText, within } from "../../shared/dom/dom.js";
import { request } from "../../shared/server/api.js";
import { ordinal, say } from "../../shared/wording/words.js";
import { LatestRequest } from "../state/display_state.js";
import { RegularList, makePerson } from "./regular_list.js";

/** @import {Merge, Regular, RegularRecord} from "../../shared/protocol.js" */
/** @import {Session} from "../state/session.js" */

const MARKUP = `
  <dialog id="regulars" data-say-heading="regulars.title">
    <button id="all-regulars" type="button" class="quiet" data-say="page.round.back"></button>
    <p class="refused" role="alert"></p>
    <div id="regulars-view" class="club-stack" tabindex="-1"></div>
  </dialog>`;

/** @param {{name: string}} person */
const inSentence = ({ name }) => `\u2068${name}\u2069`;

/** @param {RegularRecord} record */
function makeFigures({ nights, contests, wins, best_finish }) {
  const figures = [
    [say("record.nights"), String(nights)],
    [say("record.contests"), String(contests)],
    [say("page.column.wins"), String(wins)],
    [say("record.best"), best_finish ? ordinal(best_finish) : "–"],
  ];
  return make(
    "dl",
    "record",
    ...figures.map(([what, figure]) => make("div", "", make("dt", "", what), make("dd", "", figure))),
  );
}

/** @param {RegularRecord} record */
function againstYouWords({ against_you: against }) {
  if (!against) return "";
  if (!(against.ahead + against.behind + against.level)) return say("record.never_met");
  return say("record.against_you", { yours: against.behind, theirs: against.ahead, level: against.level });
}

export class RegularsSheet {
  /** The regular for whom the owner is picking a second row. @type {RegularRecord | null} */
  #merging = null;
  #loading = new LatestRequest();
  #list;
  #sheet;
  #session;

  /** @param {Session} session */
  constructor(session) {
    addSheet(MARKUP);
    this.#session = session;
    this.#sheet = wireSheet("regulars");
    this.#list = new RegularList(session, (picked) =>
      this.#merging ? this.#merge(this.#merging, picked) : this.#try(() => this.#showRecord(picked.player)),
    );
    byId("all-regulars").addEventListener("click", () => this.#showAll());
  }

  /** @param {string} [player] whose record to begin with */
  open(player) {
    closeSheets();
    this.#showAll();
    if (player) this.#try(() => this.#showRecord(player));
  }

  /** Each view is shown afresh, so that a double tap does not carry over into it. @param {HTMLElement[]} parts @param {RegularRecord | null} merging */
  #show(parts, merging = null) {
    this.#merging = merging;
    byId("regulars-view").replaceChildren(...parts);
    byId("all-regulars").hidden = false;
    showSheet(this.#sheet);
    byId("regulars-view").focus();
  }

  /** @param {() => Promise<unknown>} action */
  async #try(action) {
    const report = (/** @type {string} */ words) => setText(within(this.#sheet, ".refused"), words);
    report("");
    await action().catch((error) => {
      report(messageOf(error));
      this.#sheet.scrollTop = 0;
    });
  }

  #showAll() {
    this.#loading.begin();
    const hint = this.#session.isOwner ? [make("p", "small-print", say("merge.hint"))] : [];
    this.#show([this.#list.node, ...hint]);
    byId("all-regulars").hidden = true;
    this.#try(() => this.#list.fill());
  }

  /** @param {string} player */
  async #showRecord(player) {
    const [{ code, isOwner }, isLatest] = [this.#session, this.#loading.begin()];
    const [record, list] = await Promise.all([
      request("GET api/tables/{code}/regulars/{player}", { code, player }),
      isOwner ? request("GET api/tables/{code}/merges", { code }) : null,
    ]);
    if (!isLatest() || !this.#sheet.open) return;
    const parts = [
      make("h3", "claimed", makePerson(record)),
      makeFigures(record),
      make("p", "", againstYouWords(record)),
    ];
    const merges = list?.merges.filter(({ counts_as }) => counts_as === record.player) ?? [];
    const merge = make("button", { onclick: () => this.#pickSecondRow(record) }, say("merge.begin"));
    this.#show([...parts, ...merges.map((each) => this.#makeUndoing(each)), ...(isOwner ? [merge] : [])]);
  }

  /** @param {Merge} merge */
  #makeUndoing({ player, name, counts_as }) {
    const undo = async () => {
      await request("POST api/tables/{code}/unmerge", { code: this.#session.code, player });
      await this.#showRecord(counts_as);
    };
    const words = make("p", "", say("merge.includes", { name: inSentence({ name }) }));
    return make("div", "merged", words, make("button", { onclick: () => this.#try(undo) }, say("merge.undo")));
  }

  /** @param {RegularRecord} record */
  #pickSecondRow(record) {
    this.#show([make("p", "", say("merge.pick", { name: inSentence(record) })), this.#list.node], record);
    this.#try(() => this.#list.fill(record.player));
  }

  /** The row keeps the name that is in use: the owner's own, or else that of whichever played last. @param {RegularRecord} one @param {Regular} other */
  #merge(one, other) {
    const { code, me } = this.#session;
    const inUse = [me?.id, ...this.#list.latestFirst.map(({ player }) => player)];
    const isOneInUse = inUse.find((player) => player === one.player || player === other.player) === one.player;
    const [kept, merged] = isOneInUse ? [one, other] : [other, one];
    if (!confirm(say("merge.ask", { name: inSentence(merged), into: inSentence(kept) }))) return;
    this.#try(async () => {
      await request("POST api/tables/{code}/merge", { code, player: merged.player, into: kept.player });
      await this.#showRecord(kept.player);
    });
  }
}
