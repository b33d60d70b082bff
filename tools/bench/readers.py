"""How long another table waits, and what memory is taken, while a crowd asks for one route."""

import asyncio
import gc
import json
import multiprocessing
import os
import selectors
import socket
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from urllib.parse import urlsplit

from websockets.asyncio.client import connect

from holecard.store import keys
from holecard.store.retention import KEEP
from tests.support.clients import Casino
from tests.support.every_route import OTHERS, REPORTS, VARIED, Scene
from tests.support.long_history import write_past
from tools.bench.rivals import Holecard, cpu_seconds

CROWD = 300
# Then the crowd hangs up: 300 full histories are 15 GB.
BURST_SECONDS = 8
MOST_WAIT, MOST_MEGABYTES = 3, 100


def _ask_at_once(port, requests):
    """In a process of its own. Returns the count of each status, how many finished, and the bytes read."""
    selector, room = selectors.DefaultSelector(), bytearray(1 << 20)
    links = [socket.create_connection(("127.0.0.1", port)) for _ in requests]
    # So that all are accepted, and the requests really come at once.
    time.sleep(0.1)
    for link, request in zip(links, requests, strict=True):
        link.sendall(request)
        selector.register(link, selectors.EVENT_READ)
    statuses, size, end = {}, 0, time.monotonic() + BURST_SECONDS
    while selector.get_map() and time.monotonic() < end:
        for key, _ in selector.select(0.1):
            size += (count := key.fileobj.recv_into(room))
            status = statuses.get(key.fd) or statuses.setdefault(key.fd, int(room[9:12]) if count else 0)
            if not count or (status == 101 and b"snapshot" in room[:count]):
                selector.unregister(key.fileobj)
    finished = len(links) - len(selector.get_map())
    for link in links:
        link.close()
    return Counter(statuses.values()), finished, size


class _OtherTable:
    """A player at another table, who sends a command every few milliseconds."""

    def __init__(self, link, process):
        self._link, self._process, self._sent = link, process, 0

    async def ask(self, **command):
        self._sent += 1
        await self._link.send(json.dumps({"id": str(self._sent), **command}))
        while "id" not in (frame := json.loads(await self._link.recv())):
            pass
        assert frame["type"] == "ack", frame

    async def during(self, burst):
        """The longest wait for an ack in seconds, and the most that the worker held in bytes."""
        wait = memory = 0
        while not burst.done():
            started = time.perf_counter()
            await self.ask(type="away", away=self._sent % 2 == 0)
            wait = max(wait, time.perf_counter() - started)
            memory = max(memory, self._process.memory_info().rss)
            await asyncio.sleep(0.003)
        return wait, memory


async def _stage(server, casino):
    host = await casino.person("Host")
    code = await casino.table(host, rules={"preset": "party"})
    for _ in range(100):
        await (await casino.sit(code)).socket.close()
    url = f"unix://{server.redis.connection_pool.connection_kwargs['path']}"
    past = await write_past(
        server.redis,
        url,
        code,
        host.id,
        seats=100,
        groups=30,
        rounds=KEEP.rounds,
        results=KEEP.listed_results,
    )
    guests = [await casino.person() for _ in range(CROWD)]
    tables = [await casino.table(guest) for guest in guests]
    listed = {casino.table_id(each): time.time() * 1000 for each in tables[: KEEP.listed_tables]}
    server.redis.zadd(keys.LISTED, listed)
    for table_id in listed:
        server.redis.hset(keys.TABLE % table_id, "seated", 0)
    return Scene(code, host.token, past, [guest.token for guest in guests], tables)


async def readers(stack):
    """`HOLECARD_ROUTES=TEXT` measures only the routes that have that text."""
    server = stack.enter_context(Holecard.running())
    # So that the worst wait is the worker's doing, and not the disk's.
    server.redis.config_set("appendfsync", "no")
    server.redis.config_set("auto-aof-rewrite-percentage", 0)
    pool = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
    casino, port = Casino(server.redis, [server]), urlsplit(server.url).port
    scene, (player, code) = await _stage(server, casino), (await casino.person(), await casino.table())
    await casino.close()
    gc.collect()
    gc.freeze()

    async with connect(
        f"ws://127.0.0.1:{port}/ws/{code}", additional_headers=player.headers, proxy=None
    ) as link:
        other = _OtherTable(link, server.process)
        await other.ask(type="sit", buy_in=50_000)
        # Memory counts from here, or a route would be let off what an earlier one had taken and freed.
        at_start = server.process.memory_info().rss

        async def burst(ask):
            askings = [ask(scene, number) for number in range(CROWD)]
            requests = [asking.as_sent(number) for number, asking in enumerate(askings)]
            worked = cpu_seconds(server.process)
            crowd = asyncio.get_running_loop().run_in_executor(pool, _ask_at_once, port, requests)
            wait, memory = await other.during(crowd)
            statuses, finished, size = crowd.result()
            assert set(statuses) <= {askings[0].status}, (askings[0].path, statuses)
            return wait, (memory - at_start) / 1e6, cpu_seconds(server.process) - worked, finished, size / 1e6

        async def health_checks():
            return (await burst(OTHERS["GET /healthz"]))[0]

        await health_checks()
        server.redis.config_set("slowlog-log-slower-than", 5000)
        server.redis.slowlog_reset()
        rows, baselines = {}, []
        for name, ask in (REPORTS | VARIED | OTHERS).items():
            if os.environ.get("HOLECARD_ROUTES", "") in name:
                baselines.append(await health_checks())
                rows[name] = await burst(ask)
    _report(rows, baselines, scene.past)
    slow = server.redis.execute_command("SLOWLOG", "GET", -1)
    if slowest := max(slow, key=lambda entry: entry[2], default=None):
        print(
            f"Redis's slowest command took {slowest[2] / 1000:.0f} ms: {b' '.join(slowest[3])[:90]}",
            flush=True,
        )


def _report(rows, baselines, past):
    baseline = statistics.median(baselines)
    print(f"{CROWD} requests at once, with {len(past.players):,} past players and {past.rounds:,} rounds")
    spread = f"{min(baselines) * 1000:.0f} to {max(baselines) * 1000:.0f}"
    print(
        f"Under health checks, another table's worst wait is {baseline * 1000:.0f} ms: the median of {spread}"
    )
    print(f"  {'':<50}{'worst wait':>16}{'memory':>10}{'CPU':>8}{'finished':>10}{'sent':>10}")
    for name, (wait, memory, cpu, finished, size) in rows.items():
        missed = "  MISSED" * (wait > MOST_WAIT * baseline or memory >= MOST_MEGABYTES)
        figures = f"{wait * 1000:6.0f} ms {wait / baseline:5.2f}x{memory:+7.0f} MB{cpu:6.1f} s{finished:10}"
        print(f"  {name:<50}{figures}{size:7.0f} MB{missed}")
