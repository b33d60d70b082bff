import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import { request } from "../../../../web/js/shared/server/api.js";
import { TableConnection } from "../../../../web/js/table/connection/table_connection.js";
import { stopTimers, tableWith } from "../../support.mjs";

globalThis.crypto ??= webcrypto;
globalThis.document = new EventTarget();
globalThis.addEventListener = () => {};

const snapshot = (seq) => ({ type: "snapshot", seq, now: 0, state: tableWith() });
const diff = (seq) => ({ type: "diff", seq, patch: [{ op: "replace", path: "/round", value: seq }], events: [] });
const BROKEN = {
  type: "error",
  id: null,
  code: "internal",
  message: "For programs.",
  key: "table_stopped",
  params: {},
};
const STOPPED = /^This table has stopped on a fault/;

/** A connection at seq 1, with the test as its server. */
function connected(context) {
  const pass = stopTimers(context);
  const [sent, sockets, troubles, signOuts] = [[], [], [], []];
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
  const player = { isSeated: () => false, isSignedIn: () => false, onSignedOut: (why) => signOuts.push(why) };
  const connection = new TableConnection(tableWith(), {
    address,
    ...player,
    onSnapshot: redraw,
    onDiff: redraw,
    onChange: redraw,
  });
  const tell = (...frames) => frames.forEach((frame) => sockets.at(-1).onmessage({ data: JSON.stringify(frame) }));
  connection.connect();
  tell(snapshot(1));
  return {
    connection,
    tell,
    sent,
    signOuts,
    sockets,
    pass,
    drawn: () => troubles.at(-1),
    drop: (code = 1006) => sockets.at(-1).onclose({ code, reason: "" }),
  };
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
  assert.deepEqual(
    [sent.map(({ type }) => type), sent[1].id, drawn()],
    [["refill", "refill", "leave"], sent[0].id, ""],
  );
});

test("a command is done only once the state shows it", async (context) => {
  const { connection, tell, sent } = connected(context);
  const roundWhenDone = connection.send({ type: "leave" }).then(() => connection.latest.round);
  tell({ type: "ack", id: sent[0].id, seq: 2 });
  for (let turns = 0; turns < 10; turns++) await null;
  tell(diff(2));
  assert.equal(await roundWhenDone, 2);
});

test("an overruled command is not sent again, and what waited behind it goes on", async (context) => {
  const { connection, tell, sent, drop } = connected(context);
  const first = connection.send({ type: "bet", round: 1, amount: 10_000 });
  connection.send({ type: "here" });
  drop();
  connection.send({ type: "leave" });
  await assert.rejects(first, { code: "withdrawn" });
  connection.connect();
  tell(snapshot(1));
  assert.deepEqual(
    sent.map(({ type }) => type),
    ["bet", "here"],
  );
});

const BET = { type: "bet", round: 1, amount: 1000 };
const [LEAVE, SIT_OUT] = [{ type: "leave" }, { type: "away", away: true }];
const move = (move) => ({ type: "move", turn: 1, move });
const configure = (changes) => ({ type: "configure", ...changes });
const mute = (player, muted) => ({ type: "mute", player, muted });

for (const [earlier, later, bothCount] of [
  [BET, SIT_OUT],
  [LEAVE, BET],
  [LEAVE, { ...BET, amount: 0 }, true],
  [move("double"), SIT_OUT],
  [move("hit"), LEAVE, true],
  [{ type: "add_chips", amount: 100 }, LEAVE],
  [{ type: "pledge" }, LEAVE],
  [{ type: "reveal" }, LEAVE, true],
  [SIT_OUT, { type: "away", away: false }],
  [{ type: "sit" }, { type: "queue", waiting: false }],
  [{ type: "refill" }, { type: "refill" }],
  [mute("bo", true), mute("bo", false)],
  [mute("bo", true), mute("cy", true), true],
  [configure({ paused: true }), configure({ paused: false })],
  [configure({ rule_changes: { decks: 2 } }), configure({ rule_changes: { decks: 4, max_hands: 2 } })],
  [configure({ rule_changes: { decks: 2 } }), configure({ rule_changes: { max_hands: 2 } }), true],
  [{ type: "chat", text: "a" }, { type: "chat", text: "a" }, true],
]) {
  test(`offline, ${JSON.stringify(later)} ${bothCount ? "follows" : "replaces"} ${JSON.stringify(earlier)}`, (context) => {
    const { connection, tell, sent, drop } = connected(context);
    drop();
    for (const command of [earlier, later]) connection.send(command).catch(() => {});
    connection.connect();
    tell(snapshot(1));
    while (connection.unanswered.length) tell({ type: "ack", id: sent.at(-1).id, seq: 2 });
    assert.deepEqual(
      sent.map(({ id, ...command }) => command),
      bothCount ? [earlier, later] : [later],
    );
  });
}

test("a correction is still sent when the answer that comes is the refusal of what it corrects", async (context) => {
  const { connection, tell, sent } = connected(context);
  connection.send({ type: "add_chips", amount: 900 }).catch(() => {});
  const corrected = connection.send({ type: "add_chips", amount: 200 });
  tell({ ...BROKEN, code: "not_enough_money", id: sent[0].id }, { type: "ack", id: sent[0].id, seq: 2 }, diff(2));
  await corrected;
  assert.deepEqual(
    sent.map(({ amount }) => amount),
    [900, 200],
  );
});

test("a command that would close the socket is refused unsent", async (context) => {
  const { connection, sent } = connected(context);
  await assert.rejects(connection.send({ type: "configure", name: "語".repeat(6000) }), /too long to send/);
  assert.deepEqual(sent, []);
});

for (const [code, words] of [
  [4401, /signed out/],
  [4410, /deleted/],
]) {
  test(`after close code ${code}, what the player had asked for is never sent again`, async (context) => {
    const { connection, tell, sent, drop, signOuts } = connected(context);
    const asked = connection.send({ type: "leave" });
    drop(code);
    await assert.rejects(asked, words);
    connection.connect();
    tell(snapshot(1));
    assert.deepEqual([sent.length, signOuts.length, connection.trouble], [1, 1, ""]);
  });
}

const STILL_TRYING = "The server is very busy. Still trying…";

/** The pauses, in milliseconds, before each of so many resends of a command that a busy server refuses. */
function pausesBeforeResends({ tell, sent, pass }, count) {
  const sendings = () => sent.filter(({ id }) => id).length;
  return Array.from({ length: count }, () => {
    const before = sendings();
    tell({ ...BROKEN, id: sent[0].id, code: "unavailable", key: "busy" });
    let waited = 0;
    for (; sendings() === before; waited++) pass(1);
    return waited;
  });
}

test("a move that is put off is not sent again, and the page says why meanwhile", (context) => {
  const server = connected(context);
  server.connection.send({ type: "move", turn: 1, move: "hit" });
  for (let notices = 0; notices < 3; notices++) {
    server.tell({ type: "busy", command: server.sent[0].id });
    server.pass(2000);
  }
  assert.deepEqual([server.sent.length, server.sockets.length, server.drawn()], [1, 1, STILL_TRYING]);
  server.tell({ type: "ack", id: server.sent[0].id, seq: 1 });
  assert.equal(server.drawn(), "");
});

test("sitting down at a busy server is tried less and less often", (context) => {
  const server = connected(context);
  context.mock.method(Math, "random", () => 0);
  server.connection.send({ type: "sit" });
  assert.deepEqual(pausesBeforeResends(server, 5), [400, 800, 1600, 2500, 2500]);
});

test("a socket that a busy server turns away says so, and comes back later than after a drop", (context) => {
  const { sockets, pass, drawn, tell } = connected(context);
  sockets[0].onclose({ code: 4503, reason: "" });
  pass(499);
  assert.deepEqual([sockets.length, drawn()], [1, STILL_TRYING]);
  pass(501);
  tell(snapshot(1));
  assert.deepEqual([sockets.length, drawn()], [2, ""]);
});

test("a request that is shed goes again after Retry-After, and at last says that the server is busy", async (context) => {
  const waits = [];
  const shed = () =>
    new Response('{"code": "unavailable", "key": "busy"}', { status: 503, headers: { "Retry-After": "2" } });
  const asked = context.mock.method(globalThis, "fetch", async () => shed());
  context.mock.method(Math, "random", () => 0.5);
  context.mock.method(globalThis, "setTimeout", (then, ms) => ms < 10_000 && waits.push(ms) && then());
  await assert.rejects(request("GET api/tables"), /very busy, and hands in play come first/);
  assert.deepEqual([asked.mock.callCount(), waits], [3, [3000, 3000]]);
});
