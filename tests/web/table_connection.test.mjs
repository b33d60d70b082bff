import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import { TableConnection } from "../../web/js/table/connection/table_connection.js";
import { stopTimers, tableWith } from "./support.mjs";

globalThis.crypto ??= webcrypto;
globalThis.document = new EventTarget();
globalThis.addEventListener = () => {};

const snapshot = (seq) => ({ type: "snapshot", seq, now: 0, state: tableWith() });
const diff = (seq) => ({ type: "diff", seq, patch: [{ op: "replace", path: "/round", value: seq }], events: [] });
const BROKEN = { type: "error", id: null, code: "internal", message: "For programs.", key: "table_stopped", params: {} };
const STOPPED = /^This table has stopped on a fault/;

/** A connection at seq 1, with the test as its server. */
function connected(context) {
  stopTimers(context);
  const [sent, sockets, troubles] = [[], [], []];
  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() {
      sockets.push(this);
    }
    send = (text) => sent.push(JSON.parse(text));
    close() {}
  };
  const redraw = () => troubles.push(connection.trouble);
  const address = () => new URL("http://cards.test/ws/ABC234");
  const connection = new TableConnection(tableWith(), { address, isSeated: () => false, onSnapshot: redraw, onDiff: redraw, onChange: redraw });
  const tell = (...frames) => frames.forEach((frame) => sockets.at(-1).onmessage({ data: JSON.stringify(frame) }));
  connection.connect();
  tell(snapshot(1));
  return { connection, tell, sent, drawn: () => troubles.at(-1), drop: () => sockets.at(-1).onclose({ code: 1006, reason: "" }) };
}

test("after a gap, diffs are left alone and a snapshot is asked for once", (context) => {
  const { connection, tell, sent } = connected(context);
  tell(diff(2), diff(4), diff(5));
  assert.deepEqual([connection.latest.round, sent], [2, [{ type: "sync" }]]);
});

for (const next of [diff(2), snapshot(1)]) {
  test(`a table's breakdown is shown until the next ${next.type}`, (context) => {
    const { tell, drawn } = connected(context);
    tell(BROKEN);
    assert.match(drawn(), STOPPED);
    tell({ type: "status", available: true }, { type: "pong", now: 0, seq: 1 }, { type: "watchers", count: 3 });
    assert.match(drawn(), STOPPED);
    tell(next);
    assert.equal(drawn(), "");
  });
}

test("an error that answers a command refuses only that command", async (context) => {
  const { connection, tell, sent } = connected(context);
  const leaving = connection.send({ type: "leave" });
  tell({ ...BROKEN, code: "bad_message" }, { ...BROKEN, id: sent[0].id });
  await assert.rejects(leaving, { code: "internal", message: STOPPED });
  assert.equal(connection.trouble, "");
});

test("commands go one at a time, and the unanswered one goes again under its id after a reconnection", (context) => {
  const { connection, tell, sent, drop, drawn } = connected(context);
  connection.send({ type: "refill" });
  connection.send({ type: "leave" });
  drop();
  assert.equal(drawn(), "Reconnecting…");
  connection.connect();
  tell(snapshot(1));
  tell({ type: "ack", id: sent[0].id, seq: 1 });
  assert.deepEqual([sent.map(({ type }) => type), sent[1].id, drawn()], [["refill", "refill", "leave"], sent[0].id, ""]);
});

test("a command is done only once the state shows it", async (context) => {
  const { connection, tell, sent } = connected(context);
  const roundWhenDone = connection.send({ type: "leave" }).then(() => connection.latest.round);
  tell({ type: "ack", id: sent[0].id, seq: 2 });
  for (let turns = 0; turns < 10; turns++) await null;
  tell(diff(2));
  assert.equal(await roundWhenDone, 2);
});

test("a withdrawn command is not sent again, and what waited behind it goes on", async (context) => {
  const { connection, tell, sent, drop } = connected(context);
  const first = connection.send({ type: "bet", round: 1, amount: 10_000 });
  connection.send({ type: "here" });
  drop();
  connection.withdraw("bet");
  await assert.rejects(first, { code: "withdrawn" });
  connection.connect();
  tell(snapshot(1));
  assert.deepEqual(sent.map(({ type }) => type), ["bet", "here"]);
});

test("a command that would close the socket is refused unsent", async (context) => {
  const { connection, sent } = connected(context);
  await assert.rejects(connection.send({ type: "configure", name: "語".repeat(6000) }), /too long to send/);
  assert.deepEqual(sent, []);
});
