// The host's list of people, and what can be done about each.

import { request } from "../../shared/api.js";
import { byId, drawList, make, setText, within } from "../../shared/dom.js";
import { makeName } from "../felt/nameplate.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

const MOST_NAMES_A_REQUEST = 300;

/** Everyone who is here, has been heard from or is under some measure. @param {Session} session @param {TableView} state */
function peopleAt({ chat, sheets, me }, state) {
  const present = [...state.seats, ...state.queue, ...[...chat.lines].reverse()].flatMap((person) => (person ? [person.player] : []));
  const restricted = [...state.muted, ...state.banned, ...state.hidden_names];
  const everyone = new Set([...present, ...chat.reactors, ...restricted, ...sheets.host.inStandings]);
  return [...everyone].filter((player) => player !== me?.id || restricted.includes(player));
}

/** Start the list afresh, with those on the standings, who may have left. @param {Session} session */
export async function loadPeople(session) {
  session.onScreen.people = [];
  session.changed();
  const standings = await request("GET api/tables/{code}/standings", { code: session.code });
  session.sheets.host.inStandings = standings.all_time.players.map(({ player }) => player).filter((player) => !session.names.isBot(player));
  session.changed();
}

/** @param {Session} session @param {(command: Unsent) => unknown} order @returns {(state: TableView) => void} what draws the list */
export function setUpPeople(session, order) {
  const { onScreen, names } = session;
  const { ownNames } = session.sheets.host;

  /** Their own name, even where it is hidden. @param {string} player */
  const named = (player) => ({ player, name: ownNames.get(player) || names.latestOf(player) });

  /** @param {string[]} players */
  async function learnNames(players) {
    const unknown = players.filter((player) => !ownNames.has(player)).slice(0, MOST_NAMES_A_REQUEST);
    if (!unknown.length) return;
    for (const player of unknown) ownNames.set(player, "");
    const found = await request("POST api/tables/{code}/names", { code: session.code, players: unknown }).catch(() => ({ names: {} }));
    for (const [player, name] of Object.entries(found.names)) ownNames.set(player, name);
    session.changed();
  }

  /** @param {number} place */
  function makeRow(place) {
    const row = make("li", "", makeName(), ...["mute", "hide-name", "remove", "ban", "crown"].map((action) => make("button", action)));
    /** @param {string} action @param {(player: string, state: TableView, label: string) => Unsent | false} commandFor */
    function onTap(action, commandFor) {
      within(row, `.${action}`).addEventListener("click", ({ detail }) => {
        const player = onScreen.people[place];
        // The second of a double tap would undo the first.
        const command = detail < 2 && commandFor(player, session.state, `\u2068${named(player).name}\u2069`);
        if (command) order(command);
      });
    }
    onTap("mute", (player, { muted }) => ({ type: "mute", player, muted: !muted.includes(player) }));
    onTap("hide-name", (player, { hidden_names }) => ({ type: "hide_name", player, hidden: !hidden_names.includes(player) }));
    onTap("remove", (player, _, label) => confirm(`Remove ${label}?`) && { type: "remove", player });
    onTap("ban", (player, { banned }, label) => {
      if (banned.includes(player)) return { type: "unban", player };
      return confirm(`Ban ${label}? They can still watch, but not sit or chat.`) && { type: "remove", player, ban: true };
    });
    onTap("crown", (player, { owner }, label) => {
      const question = owner === session.me?.id ? `Give the table to ${label} for good?` : `Hand the table over to ${label}?`;
      return confirm(question) && { type: "hand_over", player };
    });
    return row;
  }

  /** @param {HTMLElement} row @param {string} player @param {TableView} state */
  function drawRow(row, player, state) {
    const seated = state.seats.some((seat) => seat?.player === player && !seat.leaving);
    const [isPerson, isMe] = [!names.isBot(player), player === session.me?.id];
    const labels = {
      mute: isPerson && (state.muted.includes(player) ? "Unmute" : "Mute"),
      "hide-name": isPerson && (state.hidden_names.includes(player) ? "Show name" : "Hide name"),
      remove: !isMe && (seated || state.queue.some((waiting) => waiting.player === player)) && "Remove",
      ban: isPerson && ![state.host, state.owner].includes(player) && (state.banned.includes(player) ? "Unban" : "Ban"),
      crown: seated && isPerson && !isMe && "Make host",
    };
    setText(within(row, ".name"), named(player).name);
    setText(within(row, ".tag"), names.tagOf(named(player)));
    for (const [action, label] of Object.entries(labels)) {
      within(row, `.${action}`).hidden = !label;
      setText(within(row, `.${action}`), label || "");
    }
  }

  return (state) => {
    // Rows are only ever added while the list is open, so that none moves under a finger.
    const here = peopleAt(session, state);
    onScreen.people = [...new Set([...onScreen.people, ...here])];
    learnNames(onScreen.people.filter((player) => !names.latestOf(player) || state.hidden_names.includes(player)));
    drawList(byId("people"), onScreen.people, makeRow, (row, player) => drawRow(row, player, state));
  };
}
