"""The three servers, behind one way of opening tables and playing them."""

import asyncio
import itertools
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import msgspec
import psutil

from holecard.load import run
from holecard.load.light_socket import LightSocket
from holecard.load.loaded_table import Measurements
from holecard.load.target_server import TargetServer
from tests.released.install import install
from tests.support.processes import HOLECARD, ServerProcess, free_port, private_client, wait_for

HERE = Path(__file__).parent
# About the mean size of Holecard's diffs.
FLOOR_FRAME_BYTES = 750
_JOINING_AT_ONCE = 20


def cpu_seconds(process):
    """Of all its threads, from the scheduler's own count, which is finer than the clock's ticks."""
    return (
        sum(
            int(file.read_text().split()[0]) for file in Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        )
        / 1e9
    )


def versions(against):
    """By name, the program of this checkout and, if a commit is given, that of its release."""
    return {"This version": HOLECARD} | (
        {against: [install(against), "-P", "-m", "holecard"]} if against else {}
    )


class Holecard:
    """`holecard serve` as it is by default: one worker, and the private Redis."""

    def __init__(self, server, folder):
        self.server, self.site, self.redis = server, TargetServer(server.url), private_client(folder)
        self.process = psutil.Process(server.process.pid)
        self.redis_process = psutil.Process(self.redis.info()["process_id"])
        self.processes, self.folder, self.url, self.tables = [self.process], folder, server.url, []

    @classmethod
    @contextmanager
    def running(cls, program=HOLECARD, options=("--no-rate-limits",)):
        with tempfile.TemporaryDirectory() as folder:
            server = ServerProcess(Path(folder, "serve.log"), "--data-dir", folder, *options, program=program)
            try:
                yield cls(server.ready(), folder)
            finally:
                server.stop()

    async def open(self, tables, players=5, *, party=False):
        self.tables += await run.open_tables(self.site, tables, players, spectators=0, party=party)

    def redis_stalls(self):
        latest = self.redis.execute_command("LATENCY LATEST")
        return {event.decode(): worst for event, _, _, worst, *_ in latest}

    def metric(self, name):
        lines = httpx.get(f"{self.url}/metrics", trust_env=False).text.splitlines()
        return float(next(line for line in lines if line.startswith(name)).split()[-1])

    async def fill(self, spectators):
        await self.tables[0].fill(spectators)

    async def play(self, seconds):
        """Flat out. Returns how many commands were made, and how many frames delivered."""
        report = await run.play(self.tables, seconds, rate=0, measured=(measured := Measurements()))
        assert not report.errors, report.errors
        return report.commands, measured.diffs


@contextmanager
def _listening(command, port):
    def listens():
        assert process.poll() is None, f"{command} has ended"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    env = os.environ | {"NODE_ENV": "production"}
    with psutil.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        try:
            wait_for(listens, command[0])
            yield process
        finally:
            process.kill()


class _Room:
    """Sockets that each get at least one frame for each command."""

    def __init__(self):
        self.sockets, self.frames, self.waiting = [], 0, set()
        self.numbers = itertools.count()
        self.all_heard = asyncio.Event()

    def heard(self, viewer):
        self.frames += 1
        self.waiting.discard(viewer)
        if not self.waiting:
            self.all_heard.set()

    async def play(self, end, command):
        commands = 0
        while time.monotonic() < end:
            self.waiting = set(range(len(self.sockets)))
            self.all_heard.clear()
            self.sockets[commands % 5].send(command(commands), binary=True)
            await self.all_heard.wait()
            commands += 1
        return commands


class _RoomServer:
    redis_process = None

    def __init__(self, process, port):
        self.process, self.processes, self.port, self.rooms = process, [process], port, []

    async def open(self, tables):
        for _ in range(tables):
            self.rooms.append(room := _Room())
            for _ in range(5):
                await self.join(room)

    async def fill(self, spectators):
        for done in range(0, spectators, _JOINING_AT_ONCE):
            count = min(_JOINING_AT_ONCE, spectators - done)
            await asyncio.gather(*(self.join(self.rooms[0]) for _ in range(count)))

    async def play(self, seconds):
        before, end = sum(room.frames for room in self.rooms), time.monotonic() + seconds
        commands = await asyncio.gather(*(room.play(end, self.command) for room in self.rooms))
        return sum(commands), sum(room.frames for room in self.rooms) - before


class Floor(_RoomServer):
    @classmethod
    @contextmanager
    def running(cls):
        port = free_port()
        with _listening(
            [sys.executable, "-m", "tools.bench.floor", str(port), str(FLOOR_FRAME_BYTES)], port
        ) as process:
            yield cls(process, port)

    async def join(self, room):
        number = next(room.numbers)
        room.sockets.append(
            await LightSocket.open(f"ws://127.0.0.1:{self.port}/", lambda _: room.heard(number))
        )

    def command(self, number):
        return b"go"


class Colyseus(_RoomServer):
    JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH = 10, 13, 14, 15

    @classmethod
    @contextmanager
    def running(cls):
        port = free_port()
        with _listening(["node", "--expose-gc", HERE / "colyseus/server.js", str(port)], port) as process:
            yield cls(process, port)

    async def join(self, room):
        number, asked, joined = next(room.numbers), asyncio.Event(), asyncio.Event()
        path = f"/matchmake/joinById/{room.id}" if number else "/matchmake/create/blackjack"
        seat = await TargetServer(f"http://127.0.0.1:{self.port}").post(path, {})
        room.id = seat["roomId"]

        def take(message):
            if message[0] == self.ROOM_STATE_PATCH:
                room.heard(number)
            elif message[0] == self.JOIN_ROOM:
                asked.set()
            elif message[0] == self.ROOM_STATE:
                joined.set()

        url = f"ws://127.0.0.1:{self.port}/{seat['processId']}/{room.id}?sessionId={seat['sessionId']}"
        room.sockets.append(link := await LightSocket.open(url, take))
        await asked.wait()
        link.send(bytes([self.JOIN_ROOM]), binary=True)
        await joined.wait()

    def collect_garbage(self):
        self.process.stdin.write(b"\n")
        assert self.process.stdout.readline() == b"collected\n"
        # V8 gives the pages back from another thread.
        time.sleep(0.5)

    def command(self, number):
        return (
            bytes([self.ROOM_DATA])
            + msgspec.msgpack.encode("step")
            + msgspec.msgpack.encode({"id": str(number)})
        )
