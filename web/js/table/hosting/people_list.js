// The host's list of people, and what can be done about each.

import { byId, drawList, inputById, make, messageOf, setAttribute, setText, within } from "../../shared/dom/dom.js";
import { plainName } from "../../shared/input/typed_name.js";
import { makeName, writeName } from "../../shared/people/nameplate.js";
import { request } from "../../shared/server/api.js";
import { locale, say } from "../../shared/wording/words.js";
import { headcount } from "../derived/headcount.js";
import { PeopleFinder } from "../state/people_finder.js";

/** @import {TableView} from "../../shared/protocol.js" */
/** @import {Unsent} from "../connection/outbox.js" */
/** @import {Session} from "../state/session.js" */

/** @typedef {{away: boolean, leaving?: boolean}} Sitting */

const MOST_NAMES_A_REQUEST = 300;
// With more, the list is sorted, and there is a search.
const MOST_UNSORTED = 10;

/** What a row says of someone. @param {string} player @param {TableView} state @param {Sitting | null | undefined} seat */
function standingOf(player, { queue, muted, banned, hidden_names }, seat) {
  const place = seat
    ? (seat.leaving && say("felt.leaving")) || (seat.away && say("felt.away"))
    : queue.some((each) => each.player === player)
      ? say("people.is_queueing")
      : seat === null && say("people.is_no_seat");
  const measures = [
    muted.includes(player) && say("people.is_muted"),
    hidden_names.includes(player) && say("people.is_name_hidden"),
  ];
  return [banned.includes(player) ? say("people.is_banned") : place, ...measures].filter(Boolean).join(", ");
}

/** Everyone who is here, has been heard from or is under some measure. @param {Session} session @param {TableView} state */
function peopleAt({ chat, sheets, me }, state) {
  const present = [...state.seats, ...state.queue, ...[...chat.lines].reverse()].flatMap((person) =>
    person ? [person.player] : [],
  );
  const restricted = [...state.muted, ...state.banned, ...state.hidden_names];
  const everyone = new Set([...present, ...chat.reactors, ...restricted, ...sheets.host.inStandings]);
  return [...everyone].filter((player) => player !== me?.id || restricted.includes(player));
}

/** Start the list afresh, with those on the standings, who may have left. @param {Session} session */
export async function loadPeople(session) {
  const { state, names, onScreen, sheets } = session;
  const people = peopleAt(session, state);
  // Settled as the list opens, so that it does not change shape under a finger.
  const isCrowd = people.length > MOST_UNSORTED;
  const byName = (/** @type {string} */ one, /** @type {string} */ other) =>
    Number(names.isBot(one)) - Number(names.isBot(other)) ||
    names.latestOf(one).localeCompare(names.latestOf(other), locale(), { numeric: true });
  onScreen.people = isCrowd ? people.sort(byName) : people;
  Object.assign(sheets.host, { isCrowd, sought: "", unfolded: new Set() });
  inputById("find-person").value = "";
  byId("people").replaceChildren();
  session.changed();
  const standings = await request("GET api/tables/{code}/standings", { code: session.code });
  session.sheets.host.inStandings = standings.all_time.players
    .map(({ player }) => player)
    .filter((player) => !session.names.isBot(player));
  session.changed();
}

/** @param {Session} session @param {(command: Unsent) => Promise<unknown>} order @returns {(state: TableView) => void} what draws the list */
export function setUpPeople(session, order) {
  const { onScreen, names } = session;
  const listed = session.sheets.host;
  const { ownNames } = listed;
  const search = inputById("find-person");
  const finder = new PeopleFinder(session, (error) => setText(byId("host-problem"), messageOf(error)));
  /** What the server has said of people's seats, which is null for no seat. @type {Map<string, Sitting | null>} */
  const foundSeats = new Map();
  byId("host").addEventListener("close", () => {
    finder.find("");
    foundSeats.clear();
  });
  search.addEventListener("input", () => {
    listed.sought = plainName(search.value);
    showListFromTop();
    finder.find(search.value);
  });

  // Above a phone's keyboard, and clear of the title and the search, which stay in place.
  function showListFromTop() {
    const [sheet, list] = [byId("host"), byId(session.layout.showsEveryone ? "people" : "nobody-found")];
    sheet.scrollTop = list.offsetTop - byId("finding-person").offsetHeight - within(sheet, ".sheet-title").offsetHeight;
  }

  /** Their own name, even where it is hidden. @param {string} player */
  const named = (player) => ({ player, name: ownNames.get(player) || names.latestOf(player) });

  /** @param {string} player */
  const isFound = (player) =>
    !listed.sought ||
    plainName(`${named(player).name} ${names.tagOf(named(player))}`).includes(listed.sought) ||
    (plainName(finder.answer?.name ?? "") === listed.sought &&
      finder.answer?.people.some((each) => each.player === player));

  /** Null for no seat, and undefined while that is not known. @param {string} player @param {TableView} state */
  const seatOf = (player, { seats }) =>
    seats.find((seat) => seat?.player === player) ?? (session.layout.showsEveryone ? null : foundSeats.get(player));

  /** Those whom the server's last answer names. If it is whole, the others of that name have no seat. */
  function noteFound() {
    if (!finder.answer) return [];
    const { name, count, people } = finder.answer;
    for (const player of count === people.length ? onScreen.people : [])
      if (plainName(named(player).name).includes(plainName(name))) foundSeats.set(player, null);
    for (const person of people) foundSeats.set(person.player, person.seat === null ? null : person);
    return people.map(({ player }) => player).filter((player) => player !== session.me?.id);
  }

  function searchNote() {
    const { answer } = finder;
    const isAnswered = plainName(answer?.name ?? "") === listed.sought;
    if (session.layout.showsEveryone)
      return listed.sought && !onScreen.people.some(isFound) ? say("people.nobody_found") : "";
    if (!listed.sought) return say("crowd.find_anyone");
    if (!answer || !isAnswered) return "";
    if (answer.count > answer.people.length) return say("crowd.many_found", { count: answer.count });
    return onScreen.people.some(isFound) ? "" : say("people.nobody_found");
  }

  /** @param {string[]} players */
  async function learnNames(players) {
    const unknown = players.filter((player) => !ownNames.has(player)).slice(0, MOST_NAMES_A_REQUEST);
    if (!unknown.length) return;
    for (const player of unknown) ownNames.set(player, "");
    const found = await request("POST api/tables/{code}/names", { code: session.code, players: unknown }).catch(() => ({
      names: {},
    }));
    for (const [player, name] of Object.entries(found.names)) ownNames.set(player, name);
    session.changed();
  }

  /** @param {number} place */
  function makeRow(place) {
    const buttons = ["mute", "hide-name", "remove", "ban", "crown"].map((action) => make("button", action));
    const who = make("button", "unfold quiet", makeName(), make("span", "small-print"));
    const row = make("li", "", who, make("div", "actions", ...buttons));
    who.addEventListener("click", () => {
      const player = onScreen.people[place];
      if (!listed.unfolded.delete(player)) listed.unfolded.add(player);
      if (seatOf(player, session.state) === undefined) finder.find(named(player).name);
      drawRow(row, player, session.state);
      row.scrollIntoView({ block: "nearest" });
    });
    /** @param {string} action @param {(player: string, state: TableView, label: string) => Unsent | false} commandFor */
    function onTap(action, commandFor) {
      within(row, `.${action}`).addEventListener("click", ({ detail }) => {
        const player = onScreen.people[place];
        // The second of a double tap would undo the first.
        const command = detail < 2 && commandFor(player, session.state, `\u2068${named(player).name}\u2069`);
        if (command) order(command).then(() => finder.find(listed.sought ? search.value : named(player).name));
      });
    }
    onTap("mute", (player, { muted }) => ({ type: "mute", player, muted: !muted.includes(player) }));
    onTap("hide-name", (player, state) => ({
      type: "hide_name",
      player,
      hidden: !state.hidden_names.includes(player),
    }));
    onTap("remove", (player, _, name) => confirm(say("people.ask_remove", { name })) && { type: "remove", player });
    onTap("ban", (player, { banned }, name) => {
      if (banned.includes(player)) return { type: "unban", player };
      return confirm(say("people.ask_ban", { name })) && { type: "remove", player, ban: true };
    });
    onTap("crown", (player, { owner }, name) => {
      const question = owner === session.me?.id ? "people.ask_give" : "people.ask_hand_over";
      return confirm(say(question, { name })) && { type: "hand_over", player };
    });
    return row;
  }

  /** @param {HTMLElement} row @param {string} player @param {TableView} state */
  function drawRow(row, player, state) {
    /** @type {Sitting | null | undefined} */
    const seat = seatOf(player, state);
    // The server refuses what does not apply to someone whose seat is not known.
    const seated = seat !== null && !seat?.leaving;
    const [isPerson, isMe] = [!names.isBot(player), player === session.me?.id];
    const ownerMayAct = isPerson && session.isOwner;
    const mayBan = ownerMayAct && ![state.host, state.owner].includes(player);
    const labels = {
      mute: isPerson && say(state.muted.includes(player) ? "people.unmute" : "people.mute"),
      "hide-name": ownerMayAct && say(state.hidden_names.includes(player) ? "people.show_name" : "people.hide_name"),
      remove: !isMe && (seated || state.queue.some((waiting) => waiting.player === player)) && say("people.remove"),
      ban: mayBan && say(state.banned.includes(player) ? "people.unban" : "people.ban"),
      crown: seated && isPerson && !isMe && say("people.make_host"),
    };
    writeName(within(row, ".name"), named(player), names);
    // Or the owner could not tell whose name to allow again.
    if (session.isOwner && !session.isStreaming && state.hidden_names.includes(player))
      setText(within(row, ".name"), named(player).name);
    setText(within(row, ".tag"), names.tagOf(named(player)));
    row.hidden = !isFound(player);
    setAttribute(within(row, ".unfold"), "aria-expanded", String(listed.unfolded.has(player)));
    setText(within(row, ".small-print"), standingOf(player, state, seat));
    within(row, ".actions").hidden = !listed.unfolded.has(player);
    for (const [action, label] of Object.entries(labels)) {
      within(row, `.${action}`).hidden = !label;
      setText(within(row, `.${action}`), label || "");
    }
  }

  return (state) => {
    // Rows are only ever added while the list is open, so that none moves under a finger.
    const here = peopleAt(session, state);
    onScreen.people = [...new Set([...onScreen.people, ...here, ...noteFound()])];
    learnNames(onScreen.people.filter((player) => !names.latestOf(player) || state.hidden_names.includes(player)));
    byId("host-people").hidden = !onScreen.people.length;
    byId("finding-person").hidden = !listed.isCrowd;
    byId("people").classList.toggle("crowd", listed.isCrowd);
    const count = headcount(state).seated;
    setText(byId("people-title"), say(listed.isCrowd ? "people.title_seated" : "people.title", { count }));
    setText(byId("nobody-found"), searchNote());
    drawList(byId("people"), onScreen.people, makeRow, (row, player) => drawRow(row, player, state));
  };
}
