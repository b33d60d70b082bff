// History's list of past nights and contests, and the dialog that shows one.

import { showResult } from "../../../results/podium.js";
import { dayOf, namesInWords } from "../../../results/result_words.js";
import { showSheet, wireSheet } from "../../../shared/dom/dialogs.js";
import { byId, make, setText, showProblem } from "../../../shared/dom/dom.js";
import { writtenMoment } from "../../../shared/wording/time.js";
import { say } from "../../../shared/wording/words.js";
import { downloadOnClick, ledgerAddress } from "../download_link.js";

/** @import {Headline} from "../../../shared/protocol.js" */
/** @import {Session} from "../../state/session.js" */

/** @param {Session} session @param {Headline} headline */
function winnerWords({ names }, { winners, winner_count, players }) {
  names.note(winners);
  const who = namesInWords(winners, names, winner_count);
  if (players === 1) return say("past.alone", { name: who });
  if (winner_count === players) return say("past.level");
  return winner_count > 1 ? say("past.first_tied", { names: who }) : say("past.first", { name: who });
}

/**
 * @param {Session} session  @param {HTMLDialogElement} history
 * @returns {(headlines: Headline[], afresh: boolean) => void} what lists results, the latest first
 */
export function setUpResultList(session, history) {
  const [list, sheet, shown] = [byId("past-results"), wireSheet("past-result"), session.sheets.pastResults];
  const download = downloadOnClick(byId("download-night"), sheet);

  /** @param {Headline} headline @param {HTMLElement} opener */
  function open({ id, kind }, opener) {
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
    opener.append(make("time", "small-print", at), make("span", "small-print", facts.join(" · ")));
    opener.addEventListener("click", () => open(headline, opener));
    const day = dayOf(began);
    return make("li", "", ...(shown.lastDay === (shown.lastDay = day) ? [] : [make("h3", "", day)]), opener);
  }

  return (headlines, afresh) => {
    if (afresh) {
      list.replaceChildren();
      shown.lastDay = "";
    }
    list.append(...headlines.map(makeRow));
  };
}
