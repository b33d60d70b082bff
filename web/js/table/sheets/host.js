// The host's dialog: pausing, locking, listing, odds, the invite, the people and bots.

import { setUpSheet } from "../../shared/dialogs.js";
import { buttonById, byId, inputAt, messageOf, setText } from "../../shared/dom.js";
import { shuffling } from "../felt/rule_wording.js";
import { loadPeople, setUpPeople } from "./people.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

// Well within the three minutes after which the server takes a host for gone.
const HERE_EVERY_MS = 60_000;
// For each hand: with fewer, a shoe is seldom good for a third round.
const CARDS_THAT_LAST = 11;
const SWITCHES = /** @type {const} */ (["paused", "locked", "listed", "odds"]);

/** @param {(typeof SWITCHES)[number]} name */
const boxFor = (name) => inputAt(`[data-setting="${name}"]`);

/** @param {Session} session */
function stayHost(session) {
  function sayHere() {
    const { state, me } = session;
    const due = Date.now() - session.saidHereAt > (state.absent_host === me?.id ? 5000 : HERE_EVERY_MS);
    if (!me || session.watchOnly || session.trouble || document.hidden || !due) return;
    if (state.host !== me.id && state.absent_host !== me.id) return;
    session.saidHereAt = Date.now();
    // With nobody else seated there is nobody for the role to pass to.
    if (state.seats.some((seat) => seat && !seat.bot && seat.player !== me.id)) session.send({ type: "here" }).catch(() => {});
    else session.saidHereAt = 0;
  }
  setInterval(sayHere, 5000);
}

/** @param {Session} session @returns {(state: TableView) => void} what draws the dialog */
export function setUpHost(session) {
  const sheet = setUpSheet("host", () => loadPeople(session).catch((error) => setText(byId("host-problem"), messageOf(error))));
  const { sheets } = session;
  stayHost(session);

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

  return (state) => {
    byId("open-host").hidden = !session.mayHost;
    if (!session.mayHost) sheet.close();
    if (!sheet.open) return;
    if (!sheets.host.unanswered) for (const name of SWITCHES) boxFor(name).checked = state[name];
    buttonById("add-bot").disabled = state.seats.every(Boolean);
    const { isForCompany, decks, players } = shuffling(state);
    const isOftenShuffled = isForCompany && Number(decks) * 52 < CARDS_THAT_LAST * (players + 1);
    setText(byId("deck-advice"), isOftenShuffled ? `With ${players} playing, this shoe is shuffled every round or two. Six decks suit a group: choose the Strip preset.` : "");
    drawPeople(state);
  };
}
