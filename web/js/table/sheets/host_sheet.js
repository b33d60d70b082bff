// The host's dialog: pausing, locking, listing, odds, the invite, contests, the people and bots.

import { setUpSheet } from "../../shared/dialogs.js";
import { buttonById, byId, inputAt, messageOf, oncePerFrame, setText } from "../../shared/dom.js";
import { setUpOccasions } from "../contest/host_occasions.js";
import { shuffling } from "../felt/rule_wording.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

// For each hand: with fewer, a shoe is seldom good for a third round.
const CARDS_THAT_LAST = 11;
const SWITCHES = /** @type {const} */ (["paused", "locked", "listed", "odds"]);

/** @param {(typeof SWITCHES)[number]} name */
const boxFor = (name) => inputAt(`[data-setting="${name}"]`);

/** @param {TableView} state */
function deckAdvice(state) {
  const { isForCompany, decks, players, hands } = shuffling(state);
  if (!isForCompany || Number(decks) * 52 >= CARDS_THAT_LAST * (hands + 1)) return "";
  const often = state.rules.turn_order === "party" ? "every few rounds" : "every round or two";
  return `With ${players} playing, this shoe is shuffled ${often}. Six decks suit a group: choose the Strip preset.`;
}

/** @param {Session} session @param {typeof import("./people.js")} people */
export function setUpHostSheet(session, { loadPeople, setUpPeople }) {
  const sheet = setUpSheet("host", () => loadPeople(session).catch((error) => setText(byId("host-problem"), messageOf(error))));
  const { sheets } = session;

  /** @param {Unsent} command */
  async function order(command) {
    setText(byId("host-problem"), "");
    sheets.host.unanswered += 1;
    const done = await session.send(command).then(() => true, (error) => setText(byId("host-problem"), messageOf(error)));
    sheets.host.unanswered -= 1;
    session.changed();
    return done;
  }

  for (const name of SWITCHES) boxFor(name).addEventListener("change", () => order({ type: "configure", [name]: boxFor(name).checked }));
  byId("add-bot").addEventListener("click", () => order({ type: "add_bot" }));
  byId("new-invite").addEventListener("click", async () => {
    const unlisting = session.state.listed ? " The table also comes off the home page." : "";
    if (!confirm(`Replace the invite? The old link and code stop working for everyone who is not seated.${unlisting}`)) return;
    if (!(await order({ type: "new_invite" }))) return;
    sheet.close();
    session.toast.show("The old invite no longer works. The new one is under Invite.");
  });

  const drawPeople = setUpPeople(session, order);
  const drawOccasions = setUpOccasions(session, sheet);

  function draw() {
    const { state } = session;
    byId("open-host").hidden = !session.mayHost;
    if (!session.mayHost) sheet.close();
    if (!sheet.open) return;
    if (!sheets.host.unanswered) for (const name of SWITCHES) boxFor(name).checked = state[name];
    buttonById("add-bot").disabled = state.seats.every(Boolean);
    setText(byId("deck-advice"), deckAdvice(state));
    drawOccasions(state);
    drawPeople(state);
  }
  session.on("change", oncePerFrame(draw));
}
