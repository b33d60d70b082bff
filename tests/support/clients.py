"""Players and watchers over real HTTP and websockets, written against docs/protocol.md."""

import asyncio
import json
import pickle
import socket
import uuid
from contextlib import suppress
from dataclasses import dataclass

import httpx
import jsonpatch
from prometheus_client.parser import text_string_to_metric_families
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from holecard.store import keys
from holecard.store.formats.table_encoding import decode_table, encode_table, join_fields
from tests.support.offline_table import stack_table
from tests.support.processes import PATIENCE


@dataclass
class Person:
    id: str
    name: str
    token: str

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}


async def eventually(probe, what="a condition"):
    """Poll an async probe until it gives something true."""
    give_up_at = asyncio.get_running_loop().time() + PATIENCE
    while not (result := await probe()):
        assert asyncio.get_running_loop().time() < give_up_at, f"gave up waiting for {what}"
        await asyncio.sleep(0.02)
    return result


def _patched(state, patch):
    # The library's own copy is slower than all that the server does for a command.
    return jsonpatch.apply_patch(pickle.loads(pickle.dumps(state)), patch, in_place=True)


class Client:
    """One socket. It rebuilds the state with an independent patch library, and checks every `seq`."""

    def __init__(self, connection, person):
        self.socket, self.person = connection, person
        self.state = self.seq = self.me = None
        self.frames, self.states, self.follows_diffs = [], [], True
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        try:
            with suppress(ConnectionClosed):
                async for text in self.socket:
                    self._take(json.loads(text))
                    self._news.set()
        finally:
            self._news.set()

    def _take(self, frame):
        assert self.frames or frame["type"] == "snapshot", f"the first frame is {frame}"
        self.frames.append(frame)
        if frame["type"] == "me":
            self.me = frame["player"]
        elif frame["type"] in ("snapshot", "diff") and self.follows_diffs:
            if frame["type"] == "diff":
                assert frame["seq"] == self.seq + 1, f"diff {frame['seq']} follows {self.seq}"
            self.state = frame.get("state") or _patched(self.state, frame["patch"])
            self.seq = frame["seq"]
            self.states.append(self.state)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (result := condition()):
                if self._reader.done():
                    self._reader.result()
                    raise ConnectionError(f"closed with {self.socket.close_code}")
                self._news.clear()
                await self._news.wait()
        return result

    async def phase(self, phase, round=None):
        await self.until(lambda: self.state["phase"] == phase and round in (None, self.state["round"]))

    async def closed(self):
        await asyncio.wait_for(self._reader, PATIENCE)
        return self.socket.close_code

    async def reply_to(self, text, fits=lambda frame: frame["type"] in ("ack", "error")):
        seen = len(self.frames)
        await self.socket.send(text)
        return await self.until(lambda: next(filter(fits, self.frames[seen:]), None))

    async def send(self, type, id=None, **fields):
        """Send a command once, and return its ack or error."""
        command = {"id": id or uuid.uuid4().hex, "type": type, **fields}
        return await self.reply_to(json.dumps(command), lambda frame: frame.get("id") == command["id"])

    async def settle(self, type, id=None, **fields):
        """Send a command until it is stored or refused, and return its ack or error."""
        id = id or uuid.uuid4().hex
        async with asyncio.timeout(PATIENCE):
            while (answer := await self.send(type, id, **fields)).get("code") == "unavailable":
                await asyncio.sleep(0.1)
        return answer

    async def do(self, type, id=None, **fields):
        """Send a command until it is stored, and wait for the state that shows it."""
        answer = await self.settle(type, id, **fields)
        assert answer["type"] == "ack", answer
        await self.until(lambda: self.seq >= answer["seq"])
        return answer

    async def bet(self, amount=1000):
        await self.phase("betting")
        return await self.do("bet", round=self.state["round"], amount=amount)

    async def turn(self):
        return await self.until(lambda: self.seat["turn"])

    async def move(self, move):
        return await self.do("move", turn=(await self.turn())["id"], move=move)

    @property
    def seat(self):
        return next((seat for seat in self.state["seats"] if seat and seat["player"] == self.person.id), None)

    def received(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def chat(self):
        lines = []
        for frame in self.frames:
            lines = frame.get("lines", lines) + ([frame] if frame["type"] == "chat" else [])
        return [line["text"] for line in lines]

    def events(self, kind):
        return [event for frame in self.frames for event in frame.get("events", []) if event["type"] == kind]


class Casino:
    """Servers on one Redis, and the people who come to them."""

    def __init__(self, redis, servers):
        self.redis, self.servers = redis, servers
        # The first release closes an idle connection after five seconds, so ours are given up well before.
        limits = httpx.Limits(max_connections=100, max_keepalive_connections=20, keepalive_expiry=2)
        self.http = httpx.AsyncClient(trust_env=False, timeout=PATIENCE, verify=False, limits=limits)
        self._clients = []

    async def close(self):
        for client in self._clients:
            client.socket.transport.abort()
        await asyncio.gather(*(client.closed() for client in self._clients))
        await self.http.aclose()

    async def request(self, method, path, person=None, *, on=0, headers=(), **options):
        self.http.cookies.clear()
        headers = dict(headers) | (person.headers if person else {})
        return await self.http.request(method, self.servers[on].url + path, headers=headers, **options)

    async def get(self, path, person=None, *, on=0):
        response = await self.request("GET", path, person, on=on)
        assert response.status_code == 200, response.text
        return response.json()

    async def person(self, name="Ann"):
        answer = (await self.request("POST", "/api/players", json={"name": name})).json()
        return Person(answer["player"]["id"], name, answer["token"])

    async def bankroll(self, person, *, on=0):
        return (await self.get("/api/me", person, on=on))["player"]["bankroll"]

    async def table(self, host=None, *, cards=None, rules=None, contest=None, **timers):
        """A new table's code. Unless told otherwise, no timer runs out during a test."""
        body = {"rules": rules or {}, "timers": {"bet": 300, "turn": 300, "result": 30} | timers}
        body |= {} if contest is None else {"contest": contest}
        response = await self.request("POST", "/api/tables", host or await self.person("Host"), json=body)
        assert response.status_code == 200, response.text
        code = response.json()["code"]
        if cards:
            self.stack(code, cards)
        return code

    def table_id(self, code):
        return self.redis.get(keys.CODE % code).decode().split(":")[1]

    def owner(self, code):
        """The number of the server that runs a table."""
        worker = self.redis.hget(keys.TABLE % self.table_id(code), "owner").decode().partition(".")[0]
        return next(number for number, server in enumerate(self.servers) if worker in server.log)

    async def readiness(self, status, *, on=0):
        async def probe():
            return (await self.request("GET", "/readyz", on=on)).status_code == status

        await eventually(probe, f"/readyz to give {status}")

    async def metric(self, name, *, on=0):
        """A metric's samples, from every worker."""
        families = text_string_to_metric_families((await self.request("GET", "/metrics", on=on)).text)
        return [sample.value for family in families for sample in family.samples if sample.name == name]

    def stored(self, code):
        return decode_table(self.redis.hgetall(keys.TABLE % self.table_id(code)))

    def rewrite(self, code, change):
        """Change a stored table behind the servers' backs, while none of them holds it."""
        key = keys.TABLE % self.table_id(code)
        change(table := decode_table(before := self.redis.hgetall(key)))
        after = encode_table(table)
        # In the format in which it was found, so that a released server can read it.
        if join_fields(before).get("version") != keys.FORMAT:
            after = {"state": json.dumps(join_fields(after)["table"])}
        self.redis.hset(key, mapping=after)

    def stack(self, code, cards):
        self.rewrite(code, lambda table: stack_table(table, cards))

    async def open(self, code, person=None, *, on=0, headers=(), **options):
        url = f"{self.servers[on].url.replace('http', 'ws')}/ws/{code}"
        headers = dict(headers) | (person.headers if person else {})
        client = Client(await connect(url, additional_headers=headers, proxy=None, **options), person)
        self._clients.append(client)
        return client

    async def join(self, code, person=None, **options):
        client = await self.open(code, person, **options)
        await client.until(lambda: client.state and (client.me or not person))
        return client

    async def sit(self, code, name="Ann", *, on=0, buy_in=50_000):
        client = await self.join(code, await self.person(name), on=on)
        await client.do("sit", buy_in=buy_in)
        return client


async def solver_jobs(casino, result):
    families = text_string_to_metric_families((await casino.request("GET", "/metrics")).text)
    samples = [sample for family in families for sample in family.samples]
    return sum(
        sample.value
        for sample in samples
        if sample.name == "holecard_solver_jobs_total" and sample.labels["result"] == result
    )


async def stalled_viewer(casino, code, *, on=0):
    """A socket that has stopped reading, with little room for what it is sent."""
    small_window = socket.socket()
    small_window.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    small_window.connect(("127.0.0.1", casino.servers[on].port))
    viewer = await casino.join(code, on=on, sock=small_window, ping_interval=None)
    viewer.socket.transport.pause_reading()
    return viewer


async def ask_for_snapshots(viewer, count):
    """Pile frames up for a viewer, who may be dropped on the way."""
    with suppress(ConnectionClosed):
        for _ in range(count):
            await viewer.socket.send('{"type": "sync"}')
