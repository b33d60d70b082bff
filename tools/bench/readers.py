"""How long another table waits, and what memory is taken, while a crowd asks for one route."""

import asyncio
import gc
import json
import multiprocessing
import selectors
import socket
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from typing import NamedTuple
from urllib.parse import urlsplit

from websockets.asyncio.client import connect

from holecard.store import keys
from holecard.store.retention import KEEP
from tests.support.clients import Casino
from tests.support.every_route import OTHERS, REPORTS, VARIED, Scene
from tests.support.long_history import write_past
from tools.bench.rivals import Holecard, cpu_seconds, versions

CROWD = 300
# Then the crowd hangs up: 300 full histories are 15 GB.
BURST_SECONDS, SHORT_BURST_SECONDS = 3, 1
MOST_WAIT, MOST_MEGABYTES = 3, 100
ROUTES_A_BASELINE, CATCH_UP_SECONDS = 6, 5


class _Burst(NamedTuple):
    wait: float
    megabytes: float
    cpu_seconds: float
    finished: int
    statuses: set[int]


def _ask_at_once(port, requests, seconds):
    """In a process of its own. Returns the statuses, and how many finished."""
    selector, room = selectors.DefaultSelector(), bytearray(1 << 20)
    links = [socket.create_connection(("127.0.0.1", port)) for _ in requests]
    # So that all are accepted, and the requests really come at once.
    time.sleep(0.1)
    for link, request in zip(links, requests, strict=True):
        link.sendall(request)
        selector.register(link, selectors.EVENT_READ)
    statuses, end = {}, time.monotonic() + seconds
    while selector.get_map() and time.monotonic() < end:
        for key, _ in selector.select(0.1):
            count = key.fileobj.recv_into(room)
            status = statuses.get(key.fd) or statuses.setdefault(key.fd, int(room[9:12]) if count else 0)
            if not count or (status == 101 and b"snapshot" in room[:count]):
                selector.unregister(key.fileobj)
    finished = len(links) - len(selector.get_map())
    for link in links:
        link.close()
    return set(statuses.values()), finished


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


class _Version:
    """One server with its long history, and the bursts that it has been through."""

    @classmethod
    async def staged(cls, stack, links, program):
        self = cls()
        self.server = server = stack.enter_context(Holecard.running(program))
        # So that the worst wait is the worker's doing, and not the disk's.
        server.redis.config_set("appendfsync", "no")
        server.redis.config_set("auto-aof-rewrite-percentage", 0)
        casino, self.port = Casino(server.redis, [server]), urlsplit(server.url).port
        self.scene, player, code = await _stage(server, casino), await casino.person(), await casino.table()
        await casino.close()
        link = connect(f"ws://127.0.0.1:{self.port}/ws/{code}", additional_headers=player.headers, proxy=None)
        self.other = _OtherTable(await links.enter_async_context(link), server.process)
        await self.other.ask(type="sit", buy_in=50_000)
        # Memory counts from here, or a route would be let off what an earlier one had taken and freed.
        self.at_start, self.rows, self.baselines = server.process.memory_info().rss, {}, []
        server.redis.config_set("slowlog-log-slower-than", 5000)
        server.redis.slowlog_reset()
        return self

    async def burst(self, pool, ask, seconds):
        requests = [ask(self.scene, number).as_sent(number) for number in range(CROWD)]
        worked = cpu_seconds(self.server.process)
        crowd = asyncio.get_running_loop().run_in_executor(pool, _ask_at_once, self.port, requests, seconds)
        wait, memory = await self.other.during(crowd)
        statuses, finished = crowd.result()
        worked = cpu_seconds(self.server.process) - worked
        if finished < CROWD:
            await self._catch_up()
        return _Burst(wait, (memory - self.at_start) / 1e6, worked, finished, statuses)

    async def _catch_up(self):
        """Wait out the work that a crowd has left behind by hanging up, or it would fall on the next."""
        give_up_at, before = time.monotonic() + CATCH_UP_SECONDS, 0
        while (worked := cpu_seconds(self.server.process)) - before > 0.01 and time.monotonic() < give_up_at:
            before = worked
            await asyncio.sleep(0.2)


async def readers(stack, options):
    pool = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
    routes = REPORTS | VARIED | ({} if options.short else OTHERS)
    routes = {route: ask for route, ask in routes.items() if options.routes in route}
    seconds, programs = SHORT_BURST_SECONDS if options.short else BURST_SECONDS, versions(options.against)
    async with AsyncExitStack() as links:
        staged = {name: await _Version.staged(stack, links, program) for name, program in programs.items()}
        gc.collect()
        gc.freeze()
        ours = next(iter(staged.values()))
        await ours.burst(pool, OTHERS["GET /healthz"], seconds)
        for number, (route, ask) in enumerate(routes.items()):
            # Each goes first in turn, so that neither always follows the other's burst.
            for version in list(staged.values())[:: -1 if number % 2 else 1]:
                if number % ROUTES_A_BASELINE == 0:
                    version.baselines.append(
                        (await version.burst(pool, OTHERS["GET /healthz"], seconds)).wait
                    )
                burst = await version.burst(pool, ask, seconds)
                if burst.statuses <= {ask(version.scene, 0).status}:
                    version.rows[route] = burst
                else:
                    assert version is not ours, (route, burst.statuses)
                    print(f"{options.against} answers {route} with {burst.statuses}, so it is not compared")
    print(f"{CROWD} requests at once, with {len(ours.scene.past.players):,} past players and a full history")
    for name, version in staged.items():
        _report(name, version)
    if options.against:
        _compare(options.against, ours.rows, staged[options.against].rows)


def _report(name, version):
    baseline = statistics.median(version.baselines)
    spread = f"{min(version.baselines) * 1000:.0f} to {max(version.baselines) * 1000:.0f}"
    print(f"{name}: under health checks, another table's worst wait is {baseline * 1000:.0f} ms ({spread})")
    print(f"  {'':<50}{'worst wait':>16}{'memory':>10}{'CPU':>8}{'finished':>10}")
    for route, (wait, memory, cpu, finished, _) in version.rows.items():
        missed = "  MISSED" * (wait > MOST_WAIT * baseline or memory >= MOST_MEGABYTES)
        figures = f"{wait * 1000:6.0f} ms {wait / baseline:5.2f}x{memory:+7.0f} MB{cpu:6.1f} s{finished:10}"
        print(f"  {route:<50}{figures}{missed}")
    slow = version.server.redis.execute_command("SLOWLOG", "GET", -1)
    if slowest := max(slow, key=lambda entry: entry[2], default=None):
        print(f"  Redis's slowest command took {slowest[2] / 1000:.0f} ms: {b' '.join(slowest[3])[:90]}")


def _compare(release, ours, theirs):
    pairs = [(ours[route], burst) for route, burst in theirs.items()]
    print(f"Against {release}, over {len(pairs)} routes, where less is better:")
    typical = statistics.geometric_mean(our.wait / their.wait for our, their in pairs)
    print(f"  The worst wait, as the geometric mean of the routes' ratios: {typical:.2f}x")
    for what, field in (("The worst wait on any route", "wait"), ("The most memory", "megabytes")):
        our, their = (max(getattr(burst, field) for burst in side) for side in zip(*pairs, strict=True))
        print(f"  {what}: {our:.3g} against {their:.3g} {'s' if field == 'wait' else 'MB'}", flush=True)
