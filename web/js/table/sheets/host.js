// The host's dialog: pausing, locking, listing, odds, the invite, the people and bots.

import { setUpSheet } from "../../shared/dialogs.js";
import { buttonById, byId, drawList, make, messageOf, setText, within } from "../../shared/dom.js";
import { toast } from "../notices/toast.js";
import { drawName, isBot, labelOf, makeName } from "../state/names.js";

/** @import {Message, State} from "../../shared/types.js" */
/** @import {Session} from "../state/session.js" */

// Well within the three minutes after which the server takes a host for gone.
const HERE_EVERY_MS = 60_000;

/** @param {Session} session */
function stayHost(session) {
  let saidAt = 0;
  function sayHere() {
    const { state, me } = session;
    const due = Date.now() - saidAt > (state?.absent_host === me?.id ? 5000 : HERE_EVERY_MS);
    if (!state || !me || session.watchOnly || session.trouble || document.hidden || !due) return;
    if (state.host !== me.id && state.absent_host !== me.id) return;
    saidAt = Date.now();
    // With nobody else seated there is nobody for the role to pass to.
    if (state.seats.some((seat) => seat && !seat.bot && seat.player !== me.id)) session.send({ type: "here" }).catch(() => {});
    else saidAt = 0;
  }
  setInterval(sayHere, 5000);
}

/** Those whom the host can act on: seated, queueing or chatting. @param {Session} session @param {State} state */
function peopleAt(session, state) {
  const everyone = [...state.seats, ...state.queue, ...[...session.chat].reverse()];
  return everyone
    .flatMap((person) => (person && person.player !== state.host ? [person] : []))
    .filter((person, place, all) => all.findIndex((other) => other.player === person.player) === place);
}

/** @param {Session} session @returns {(state: State) => void} what draws the dialog */
export function setUpHost(session) {
  const sheet = setUpSheet("host", () => session.changed());
  const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (sheet.querySelectorAll("[data-setting]"));
  let unanswered = 0;
  stayHost(session);

  /** @param {Message} command */
  async function order(command) {
    setText(byId("host-problem"), "");
    unanswered += 1;
    const done = await session.send(command).then(() => true, (error) => setText(byId("host-problem"), messageOf(error)));
    unanswered -= 1;
    session.changed();
    return done;
  }

  for (const box of boxes) box.addEventListener("change", () => order({ type: "configure", [box.dataset.setting ?? ""]: box.checked }));
  byId("add-bot").addEventListener("click", () => order({ type: "add_bot" }));
  byId("new-invite").addEventListener("click", async () => {
    if (!confirm("Replace the invite? The old link and code stop working for everyone who is not seated.")) return;
    if (!(await order({ type: "new_invite" }))) return;
    sheet.close();
    toast("The old invite no longer works. The new one is under Invite.");
  });

  function makePerson() {
    const row = make("li", "", makeName(), make("button", "mute"), make("button", "remove", "Remove"), make("button", "crown", "Make host"));
    const player = () => row.dataset.player;
    within(row, ".mute").addEventListener("click", () => order({ type: "mute", player: player(), muted: row.dataset.muted !== "true" }));
    for (const [button, type, question] of [[".remove", "remove", "Remove"], [".crown", "hand_over", "Hand the table over to"]]) {
      within(row, button).addEventListener("click", () => confirm(`${question} ${row.dataset.label}?`) && order({ type, player: player() }));
    }
    return row;
  }

  return (state) => {
    const isHost = state.host === session.me?.id && !session.watchOnly;
    byId("open-host").hidden = !isHost;
    if (!isHost) sheet.close();
    if (!sheet.open) return;
    for (const box of unanswered ? [] : boxes) box.checked = state[/** @type {"paused" | "locked" | "listed" | "odds"} */ (box.dataset.setting)];
    buttonById("add-bot").disabled = state.seats.every(Boolean);
    drawList(byId("people"), peopleAt(session, state), makePerson, (row, person) => {
      const muted = state.muted.includes(person.player);
      const seated = state.seats.some((seat) => seat?.player === person.player && !seat.leaving);
      Object.assign(row.dataset, { player: person.player, label: labelOf(person), muted });
      drawName(row, person);
      setText(within(row, ".mute"), muted ? "Unmute" : "Mute");
      within(row, ".remove").hidden = !seated && !state.queue.some((waiting) => waiting.player === person.player);
      within(row, ".crown").hidden = !seated || isBot(person.player);
      within(row, ".mute").hidden = isBot(person.player);
    });
  };
}
