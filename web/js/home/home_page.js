// The home page: a name, what to play or a code to join, and the player's tables.

import { setUpAccount } from "../shared/account/account_sheet.js";
import { replacingWords } from "../shared/account/devices.js";
import { setUpBackButton } from "../shared/dom/back_button.js";
import { byId, inputById, make, messageOf, onSubmit, setText, within } from "../shared/dom/dom.js";
import { ignoreStrayKeys } from "../shared/dom/stray_keys.js";
import { codesIn } from "../shared/input/typed_input.js";
import { drawAvatar, usualAvatar } from "../shared/people/avatar.js";
import { keptPlayer, request, requireCookies, tableLink } from "../shared/server/api.js";
import { goToTable } from "../shared/server/hidden_invite.js";
import { startPage } from "../shared/startup/start_page.js";
import { Refusal } from "../shared/wording/refusals.js";
import { nightInWords } from "../shared/wording/time.js";
import { dollars, say } from "../shared/wording/words.js";
import { offerOwnTables } from "./game_night.js";
import { askForPassword, enableChoices, setUpNewTable } from "./new_table.js";
import { drawSampleRound } from "./sample_round.js";

/** @import {Account, ListedTable, OwnTable, Welcome} from "../shared/protocol.js" */

/** All that the home page knows. @typedef {{player: Account | null, tables: OwnTable[], listed: string, isSetUp: boolean}} Visit */

const LOOK_AGAIN_MS = 4000;

/** @param {Visit} visit @param {Account | null} player */
function greet(visit, player) {
  visit.player = player;
  byId("name-field").hidden = Boolean(player);
  byId("me").hidden = !player;
  drawAvatar(byId("my-avatar"), player && (player.avatar ?? usualAvatar(player.id)));
  setText(byId("my-name"), player?.name ?? "");
  setText(byId("bankroll"), dollars(player?.bankroll ?? 0));
}

/**
 * @template {{code: string, name: string}} Table
 * @param {Visit} visit @param {string} id @param {Table[]} tables @param {(table: Table) => Node | string} describe @param {(table: Table) => Node[]} [addLines]
 */
function listTables(visit, id, tables, describe, addLines = () => []) {
  byId(id).hidden = !tables.length;
  const rows = tables.map((table) => {
    const link = make(
      "a",
      "",
      make("bdi", "", table.name),
      make("span", "small-print", describe(table)),
      ...addLines(table),
    );
    if (!visit.player?.streaming) link.href = tableLink(table.code);
    else {
      // A browser shows a link's address under the mouse.
      link.href = "#";
      link.addEventListener("click", () => goToTable(table.code).catch(() => location.reload()));
    }
    return make("li", "", link);
  });
  within(byId(id), "ul").replaceChildren(...rows);
}

/** A bot gives its seat up, so it does not count as taking one. @param {ListedTable} table */
const openTableWords = ({ people, seats, locked }) =>
  locked ? say("home.locked") : people < seats ? say("home.seats_taken", { count: people, seats }) : say("home.full");

/** Those with a next night lead, the soonest first, and then the player's own. @param {OwnTable} one @param {OwnTable} other */
const byWhatIsNext = (one, other) =>
  (one.next_night?.starts ?? Number.MAX_VALUE) - (other.next_night?.starts ?? Number.MAX_VALUE) ||
  Number(other.owned) - Number(one.owned);

/** @param {OwnTable} table */
const nextNightLines = ({ next_night }) =>
  next_night ? [make("span", "next-night", say("night.next", { when: nightInWords(next_night.starts) }))] : [];

/** The player's tables and then their bankroll, which so includes the chips of any seat that has gone. @param {Visit} visit */
async function loadOwnMoney(visit) {
  const { tables } = visit.player ? await request("GET api/me/tables") : { tables: [] };
  if (visit.player) greet(visit, (await request("GET api/me")).player);
  tables.sort(byWhatIsNext);
  // An unchanged list is left alone, with any focus that is in it.
  if (visit.listed === (visit.listed = JSON.stringify([tables, visit.player?.streaming]))) return;
  visit.tables = tables;
  offerOwnTables(tables);
  document.body.classList.toggle("with-own-tables", tables.length > 0);
  listTables(
    visit,
    "my-tables",
    tables,
    ({ code, chips }) =>
      chips === null
        ? make("bdi", "", visit.player?.streaming ? "" : code)
        : chips
          ? say("home.seated_with", { chips })
          : say("home.seated"),
    nextNightLines,
  );
}

/** Someone who left in mid-round is paid when that round ends, and this page has no socket to hear of it. @param {Visit} visit */
function followOwnMoney(visit) {
  const news = make("p", { className: "small-print", role: "status" });
  async function look() {
    const before = visit.player;
    if (document.hidden || !before) return;
    // The next look will do, and whatever the player taps says what is wrong.
    await loadOwnMoney(visit).catch(() => {});
    const amount = visit.player?.id === before.id ? visit.player.bankroll - before.bankroll : 0;
    if (amount > 0) byId("me").after(news);
    if (amount) setText(news, amount > 0 ? say("news.amount_back", { amount }) : "");
  }
  setInterval(() => visit.tables.some(({ chips }) => chips !== null) && look(), LOOK_AGAIN_MS);
  document.addEventListener("visibilitychange", look);
}

/** @param {Visit} visit @param {Welcome} welcome */
function setUpSheets(visit, welcome) {
  const player = () => visit.player;
  const onChange = (/** @type {Account} */ changed) => greet(visit, changed);
  setUpAccount(welcome, { player, onChange });
  visit.isSetUp = true;
}

/** @param {Visit} visit */
async function load(visit) {
  try {
    const welcome = await request("GET api/welcome");
    greet(visit, welcome.player);
    askForPassword(welcome.needs_password);
    if (!visit.isSetUp) setUpSheets(visit, welcome);
    const [open] = await Promise.all([request("GET api/tables"), loadOwnMoney(visit)]);
    enableChoices();
    listTables(visit, "open-tables", open.tables, openTableWords);
    byId("none-listed").hidden = open.tables.length > 0;
    offerArrival(visit);
    setText(byId("page-problem"), "");
  } catch (error) {
    setText(byId("page-problem"), messageOf(error));
    setTimeout(load, 3000, visit);
  }
}

const fragment = () => new URLSearchParams(location.hash.slice(1));

// A one-time link waits for a tap: a chat app's preview must not use it up, nor a stranger's link swap a player unasked.
/** @param {Visit} visit */
function offerArrival({ player }) {
  byId("arrival").hidden = !fragment().has("link");
  const instead = player ? ` ${replacingWords(player)}` : "";
  setText(byId("arrival-note"), say("home.arrival.note") + instead);
}

/** @param {() => Promise<void>} reload */
async function arrive(reload) {
  const [table] = codesIn(fragment().get("table") ?? "");
  requireCookies();
  await request("POST api/sign-in", { link: fragment().get("link") ?? "" });
  await keptPlayer();
  history.replaceState(null, "", location.pathname);
  if (table) await goToTable(table);
  else await reload();
}

/** Shown even if there are none, since it was asked for. @param {() => Promise<void>} reload */
async function showOpenTables(reload) {
  await reload();
  byId("open-tables").hidden = false;
  within(byId("open-tables"), "h2").focus();
}

async function joinTable() {
  let refusal = new Refusal("no_code");
  for (const code of codesIn(inputById("code").value)) {
    try {
      await request("GET api/tables/{code}", { code, brief: true });
      return await goToTable(code);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "no_such_table") throw error;
      if (refusal.code === "no_code") refusal = error;
    }
  }
  throw refusal;
}

function start() {
  ignoreStrayKeys();
  /** @type {Visit} */
  const visit = { player: null, tables: [], listed: "", isSetUp: false };
  const reload = () => load(visit);
  onSubmit(byId("arrival"), () => arrive(reload));
  onSubmit(byId("join-table"), joinTable);
  setUpNewTable({
    player: () => visit.player,
    tables: () => visit.tables,
    onPlayer: (player) => greet(visit, player),
    showOpenTables: () => showOpenTables(reload),
  });
  drawSampleRound(byId("sample-round"));
  addEventListener("hashchange", () => offerArrival(visit));
  // The back button may restore the page without loading it, and its player may have begun to stream meanwhile.
  addEventListener("pagehide", () => {
    visit.listed = "";
    byId("my-tables").hidden = true;
  });
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
  setUpBackButton();
  followOwnMoney(visit);
  reload();
}

startPage(start);
