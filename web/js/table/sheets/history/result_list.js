// History's list of past nights and contests, and the dialog that shows one.

import { showResult } from "../../../results/podium.js";
import { dayOf, namesInWords, winningTeamsWords } from "../../../results/result_words.js";
import { showSheet, wireSheet } from "../../../shared/dom/dialogs.js";
import { byId, make, setText, showProblem, within } from "../../../shared/dom/dom.js";
import { request } from "../../../shared/server/api.js";
import { writtenMoment } from "../../../shared/wording/time.js";
import { say } from "../../../shared/wording/words.js";
import { downloadOnClick, ledgerAddress } from "../download_link.js";

/** @import {Headline, PastResults} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** @param {Session} session @param {Headline} headline */
function winnerWords({ names }, { winners, winner_count, players }) {
  if (!players) return say("result.nobody");
  names.note(winners);
  const who = namesInWords(winners, names, winner_count);
  if (players === 1) return say("past.alone", { name: who });
  if (winner_count === players) return say("past.level");
  return winner_count > 1 ? say("past.first_tied", { names: who }) : say("past.first", { name: who });
}

/**
 * @param {Session} session  @param {HTMLDialogElement} history
 * @returns {(page: PastResults, afresh: boolean) => void} what lists results, the latest first
 */
export function setUpResultList(session, history) {
  const [list, sheet, shown] = [byId("past-results"), wireSheet("past-result"), session.sheets.pastResults];
  const download = downloadOnClick(byId("download-night"), sheet);

  /** Why it earns no points, if it does not. @param {Headline} headline */
  const seasonWords = ({ id, uncounted }) =>
    uncounted ? say("season.uncounted") : shown.struck.has(id) ? say("season.struck") : "";

  /** Show whether a result counts, in its dialog and in its row, and let the owner change that. @param {Headline} headline @param {HTMLElement} opener */
  function drawSeasonPart(headline, opener) {
    const { id, kind, uncounted } = headline;
    const struck = !shown.struck.has(id);
    setText(byId("in-season"), seasonWords(headline));
    byId("striking").hidden = !session.isOwner || kind !== "contest" || uncounted;
    setText(byId("strike"), say(struck ? "season.strike" : "season.put_back"));
    byId("strike").onclick = async () => {
      // The second of a double tap would undo the first.
      if (!session.taps.admit()) return;
      showProblem(sheet, "");
      try {
        await request("POST api/tables/{code}/strike", { code: session.code, result: id, struck });
        shown.struck[struck ? "add" : "delete"](id);
        setText(within(opener, ".season-mark"), seasonWords(headline));
        if (shown.opened === id) drawSeasonPart(headline, opener);
      } catch (error) {
        showProblem(sheet, error);
      }
    };
  }

  /** @param {Headline} headline @param {HTMLElement} opener */
  function open(headline, opener) {
    const { id, kind } = headline;
    shown.opened = id;
    drawSeasonPart(headline, opener);
    setText(byId("past-result-title"), say(`past.${kind}`));
    showProblem(sheet, "");
    byId("night-download").hidden = kind !== "night";
    download.setAttribute("href", ledgerAddress(session.watchCode, id));
    byId("all-results").onclick = () => {
      sheet.close();
      showSheet(history);
      opener.focus();
    };
    history.close();
    showSheet(sheet);
    const stop = showResult(byId("past-result-view"), id, {
      me: session.me?.id,
      site: session.site,
      names: session.names,
    });
    sheet.addEventListener("close", stop, { once: true });
  }

  /** @param {Headline} headline */
  function makeRow(headline) {
    const { kind, began, rounds, players } = headline;
    const at = writtenMoment(began, { hour: "numeric", minute: "2-digit" });
    const facts = [say(`past.${kind}`), say("rounds", { count: rounds }), say("players", { count: players })];
    const opener = make("button", "", make("span", "", winnerWords(session, headline)));
    const teams = winningTeamsWords(headline.winning_teams);
    opener.append(make("time", "small-print", at), make("span", "small-print season-mark", seasonWords(headline)));
    opener.append(make("span", "small-print", [teams, ...facts].filter(Boolean).join(" · ")));
    opener.addEventListener("click", () => open(headline, opener));
    const day = dayOf(began);
    return make("li", "", ...(shown.lastDay === (shown.lastDay = day) ? [] : [make("h3", "", day)]), opener);
  }

  return ({ results, struck }, afresh) => {
    shown.struck = new Set(struck);
    if (afresh) {
      list.replaceChildren();
      shown.lastDay = "";
    }
    list.append(...results.map(makeRow));
  };
}
