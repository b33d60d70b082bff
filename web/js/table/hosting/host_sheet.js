// The host's dialog: pausing, locking, listing, odds, the invite, contests, the people, bots, and closing the table.

import { setUpSheet, showSheet } from "../../shared/dom/dialogs.js";
import {
  buttonById,
  byId,
  inputAt,
  make,
  messageOf,
  onSubmit,
  setText,
  showProblem,
  within,
} from "../../shared/dom/dom.js";
import { request } from "../../shared/server/api.js";
import { say } from "../../shared/wording/words.js";
import { makeAudienceButton } from "../audience/audience.js";
import { headcount } from "../derived/headcount.js";
import { shuffling } from "../derived/rule_wording.js";
import { setUpFormatOrders } from "../formats/format_orders.js";
import { setUpPartyOffer } from "../layouts/party_offer.js";
import { hostMoment, setUpHostMoments } from "./host_moments.js";
import { setUpInviteOffer } from "./invite_offer.js";
import { loadPeople, setUpPeople } from "./people_list.js";
import { setUpRulesForm } from "./rules_form.js";

/** @import {Preset, TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

// For each hand: with fewer, a shoe is seldom good for a third round.
const CARDS_THAT_LAST = 11;
const OWNERS_ALONE = ["listing", "new-invite", "plan-night", "close-table"];
const SWITCHES = /** @type {const} */ (["paused", "locked", "listed", "odds", "watcher_reactions"]);

/** @param {(typeof SWITCHES)[number]} name */
const boxFor = (name) => inputAt(`[data-setting="${name}"]`);

/** @param {Session} session */
function deckAdvice({ state, layout, format }) {
  const { isForCompany, decks, players, hands } = shuffling(state, layout);
  if (!format.allowsRuleChanges(state) || !isForCompany || Number(decks) * 52 >= CARDS_THAT_LAST * (hands + 1))
    return "";
  return layout.deckAdvice(players);
}

/** @param {Session} session @param {Preset[]} presets */
export function setUpHostSheet(session, presets) {
  setUpRulesForm(session, presets);
  setUpPartyOffer(session);
  setUpInviteOffer(session);
  const sheet = setUpSheet("host", () => {
    sortControls();
    const loading = loadPeople(session);
    draw(session.state);
    return loading.catch((error) => setText(byId("host-problem"), messageOf(error)));
  });
  const { sheets } = session;

  /** @param {Unsent} command */
  async function order(command) {
    setText(byId("host-problem"), "");
    sheets.host.unanswered += 1;
    const done = await session.send(command).then(
      () => true,
      (error) => setText(byId("host-problem"), messageOf(error)),
    );
    sheets.host.unanswered -= 1;
    session.changed();
    return done;
  }

  for (const name of SWITCHES)
    boxFor(name).addEventListener("change", () => order({ type: "configure", [name]: boxFor(name).checked }));
  byId("add-bot").addEventListener("click", () => order({ type: "add_bot" }));
  const audienceButton = makeAudienceButton(session, (error) => setText(byId("host-problem"), messageOf(error)));
  byId("add-bot").after(Object.assign(audienceButton, { id: "add-audience" }));
  // Also where a host looks for the link to watch.
  const besideLinks = make(
    "div",
    "row",
    makeAudienceButton(session, (error) => showProblem(byId("invite"), error)),
  );
  byId("streaming-choice").before(besideLinks);
  session.on("draw", () => (besideLinks.hidden = !session.mayHost));
  byId("new-invite").addEventListener("click", async () => {
    const unlisting = session.state.listed ? ` ${say("host.also_unlisted")}` : "";
    if (!confirm(say("host.replace_invite") + unlisting)) return;
    if (!(await order({ type: "new_invite" }))) return;
    sheet.close();
    session.toast.show(say("host.invite_replaced"));
  });

  // The socket then says that the table is closed, as it does to everyone.
  const closeTable = async () =>
    confirm(say("host.confirm_close")) && request("POST api/tables/{code}/close", { code: session.code });
  onSubmit(byId("close-table"), closeTable, (problem) => setText(within(byId("close-table"), ".loss"), problem));

  const drawPeople = setUpPeople(session, order);
  const drawOrders = setUpFormatOrders(session, sheet, presets);
  const sortControls = setUpHostMoments(session);

  /** @param {TableView} state */
  function draw(state) {
    if (!sheets.host.unanswered) for (const name of SWITCHES) boxFor(name).checked = state[name];
    for (const id of OWNERS_ALONE) byId(id).hidden = !session.isOwner;
    buttonById("add-bot").disabled = headcount(state).seated === state.seats.length;
    setText(byId("deck-advice"), deckAdvice(session));
    drawOrders(state);
    drawPeople(state);
  }
  session.on("draw", (state) => {
    byId("open-host").hidden = !session.mayHost;
    if (!session.mayHost) sheet.close();
    if (!sheet.open) return;
    draw(state);
    if (sheets.host.moment === hostMoment(session)) return;
    sortControls();
    // Other buttons come under the finger.
    showSheet(sheet);
  });
  session.changed();
}
