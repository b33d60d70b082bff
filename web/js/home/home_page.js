// The home page: a name, a new table, joining by code, and the player's tables.

import { replacingWords, setUpAccount } from "../shared/account_sheet.js";
import { dollars } from "../shared/amounts.js";
import { Refusal, becomePlayer, goTo, keptPlayer, request, requireCookies, tableLink } from "../shared/api.js";
import { setUpBackButton } from "../shared/back_button.js";
import { byId, inputById, make, messageOf, onSubmit, setText, within } from "../shared/dom.js";
import { showEdgeIn } from "../shared/house_edge.js";
import { setUpStatement } from "../shared/statement_sheet.js";
import { codesIn } from "../shared/typed_input.js";
import { carryName } from "../shared/typed_name.js";
import { chosenGame, offerGames } from "./game_choice.js";

/** @import {Account, ChosenRules, ListedTable} from "../shared/protocol.js" */

/** All that the home page knows. @typedef {{player: Account | null, isSetUp: boolean, hasPickedPreset: boolean}} Visit */

/** @param {Visit} visit @param {Account | null} player */
function greet(visit, player) {
  visit.player = player;
  byId("name-field").hidden = Boolean(player);
  byId("greeting").hidden = !player;
  setText(byId("open-account"), player ? "Name and devices" : "I have a recovery code");
  byId("open-statement").hidden = !player;
  setText(byId("my-name"), player?.name ?? "");
  setText(byId("bankroll"), dollars(player?.bankroll ?? 0));
}

/**
 * @template {{code: string, name: string}} Table
 * @param {string} id @param {Table[]} tables @param {(table: Table) => string} describe
 */
function listTables(id, tables, describe) {
  byId(id).hidden = !tables.length;
  const rows = tables.map((table) => {
    const link = make("a", "", make("bdi", "", table.name), make("span", "small-print", describe(table)));
    link.href = tableLink(table.code);
    return make("li", "", link);
  });
  within(byId(id), "ul").replaceChildren(...rows);
}

/** A bot gives its seat up, so it does not count as taking one. @param {ListedTable} table */
const openTableWords = ({ people, seats, locked }) => (locked ? "Locked: you can watch" : people < seats ? `${people} of ${seats} seats taken` : "Full: you can queue");

/** @param {Visit} visit @param {(rules: ChosenRules) => void} showEdge */
async function load(visit, showEdge) {
  try {
    const welcome = await request("GET api/welcome");
    greet(visit, welcome.player);
    offerGames(visit, welcome.presets, showEdge);
    if (!visit.isSetUp) setUpAccount(welcome, { player: () => visit.player, onRename: (player) => greet(visit, player) });
    visit.isSetUp = true;
    const [mine, open] = await Promise.all([visit.player && request("GET api/me/tables"), request("GET api/tables")]);
    listTables("my-tables", mine?.tables ?? [], ({ code, chips }) => (chips === null ? code : chips ? `Seated, ${dollars(chips)}` : "Seated"));
    listTables("open-tables", open.tables, openTableWords);
    offerArrival(visit);
    setText(byId("page-problem"), "");
  } catch (error) {
    setText(byId("page-problem"), messageOf(error));
    setTimeout(load, 3000, visit, showEdge);
  }
}

const fragment = () => new URLSearchParams(location.hash.slice(1));

// A one-time link waits for a tap: a chat app's preview must not use it up, nor a stranger's link swap a player unasked.
/** @param {Visit} visit */
function offerArrival({ player }) {
  byId("arrival").hidden = !fragment().has("link");
  const instead = player ? ` ${replacingWords(player)}` : "";
  setText(byId("arrival-note"), `This link brings your name, bankroll and seats here.${instead}`);
}

/** @param {() => Promise<void>} reload */
async function arrive(reload) {
  const [table] = codesIn(fragment().get("table") ?? "");
  requireCookies();
  await request("POST api/sign-in", { link: fragment().get("link") ?? "" });
  await keptPlayer();
  history.replaceState(null, "", location.pathname);
  if (table) await goTo(tableLink(table));
  else await reload();
}

/** @param {Visit} visit */
async function createTable(visit) {
  const game = chosenGame();
  if (!visit.player) greet(visit, await becomePlayer(inputById("name").value));
  await goTo(tableLink((await request("POST api/tables", game)).code));
}

async function joinTable() {
  let refusal = new Refusal("no_code");
  for (const code of codesIn(inputById("code").value)) {
    try {
      await request("GET api/tables/{code}", { code });
      return await goTo(tableLink(code));
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "no_such_table") throw error;
      if (refusal.code === "no_code") refusal = error;
    }
  }
  throw refusal;
}

function start() {
  /** @type {Visit} */
  const visit = { player: null, isSetUp: false, hasPickedPreset: false };
  const showEdge = showEdgeIn(byId("house-edge"));
  const reload = () => load(visit, showEdge);
  onSubmit(byId("arrival"), () => arrive(reload));
  onSubmit(byId("new-table"), () => createTable(visit));
  onSubmit(byId("join-table"), joinTable);
  carryName(inputById("name"));
  setUpStatement();
  byId("open-statement").hidden = true;
  addEventListener("hashchange", () => offerArrival(visit));
  // Also after the back button, which may restore the page without loading it.
  addEventListener("pageshow", reload);
}

// browser_check.js takes the page over in a browser that is too old.
if (!document.getElementById("cannot-start")) {
  setUpBackButton();
  start();
}
