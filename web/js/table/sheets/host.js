// The host's dialog: pausing, locking, listing, odds, the invite, the people and bots.

import { setUpSheet } from "../../shared/dialogs.js";
import { buttonById, byId, drawList, inputAt, make, messageOf, setText, within } from "../../shared/dom.js";
import { drawName, makeName } from "../felt/nameplate.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

// Well within the three minutes after which the server takes a host for gone.
const HERE_EVERY_MS = 60_000;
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

/** Those whom the host can act on: seated, queueing or chatting. @param {Session} session @param {TableView} state */
function peopleAt(session, state) {
  const everyone = [...state.seats, ...state.queue, ...[...session.chat.lines].reverse()];
  return everyone
    .flatMap((person) => (person && person.player !== state.host ? [person] : []))
    .filter((person, place, all) => all.findIndex((other) => other.player === person.player) === place);
}

/** @param {Session} session @returns {(state: TableView) => void} what draws the dialog */
export function setUpHost(session) {
  const sheet = setUpSheet("host", () => session.changed());
  const { onScreen, sheets } = session;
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
    if (!confirm("Replace the invite? The old link and code stop working for everyone who is not seated.")) return;
    if (!(await order({ type: "new_invite" }))) return;
    sheet.close();
    session.toast.show("The old invite no longer works. The new one is under Invite.");
  });

  /** @param {number} place */
  function makePerson(place) {
    const row = make("li", "", makeName(), make("button", "mute"), make("button", "remove", "Remove"), make("button", "crown", "Make host"));
    /** @param {"remove" | "hand_over"} type @param {string} question */
    function confirmAndOrder(type, question) {
      const person = onScreen.people[place];
      if (confirm(`${question} ${session.names.labelOf(person)}?`)) order({ type, player: person.player });
    }
    within(row, ".mute").addEventListener("click", () => order({ type: "mute", player: onScreen.people[place].player, muted: !onScreen.people[place].muted }));
    within(row, ".remove").addEventListener("click", () => confirmAndOrder("remove", "Remove"));
    within(row, ".crown").addEventListener("click", () => confirmAndOrder("hand_over", "Hand the table over to"));
    return row;
  }

  return (state) => {
    const isHost = state.host === session.me?.id && !session.watchOnly;
    byId("open-host").hidden = !isHost;
    if (!isHost) sheet.close();
    if (!sheet.open) return;
    if (!sheets.host.unanswered) for (const name of SWITCHES) boxFor(name).checked = state[name];
    buttonById("add-bot").disabled = state.seats.every(Boolean);
    onScreen.people = peopleAt(session, state).map(({ player, name }) => ({ player, name, muted: state.muted.includes(player) }));
    drawList(byId("people"), onScreen.people, makePerson, (row, person) => {
      const seated = state.seats.some((seat) => seat?.player === person.player && !seat.leaving);
      drawName(row, person, session.names);
      setText(within(row, ".mute"), person.muted ? "Unmute" : "Mute");
      within(row, ".remove").hidden = !seated && !state.queue.some((waiting) => waiting.player === person.player);
      within(row, ".crown").hidden = !seated || session.names.isBot(person.player);
      within(row, ".mute").hidden = session.names.isBot(person.player);
    });
  };
}
