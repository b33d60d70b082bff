"""Two workers at their dearest: one owns every table, and the other holds every socket."""

import asyncio
from contextlib import contextmanager
from pathlib import Path

import psutil

from holecard.load import run
from holecard.load.light_socket import LightSocket
from holecard.load.loaded_table import LoadedTable, Measurements
from holecard.load.target_server import TargetServer
from holecard.store import keys
from tests.support.processes import ServerProcess
from tools.bench.rivals import Holecard

_OPENING_AT_ONCE = 10


class _RelayedTable(LoadedTable):
    def __init__(self, owner, relay):
        super().__init__(relay, Measurements())
        self._owner = owner

    async def make(self):
        await super().make()
        # A table goes to the worker that gets its first command.
        frames = asyncio.Queue()
        socket = await LightSocket.open(
            self._owner.sockets + self.code, frames.put_nowait, self.players[0].token
        )
        socket.send(b'{"type": "here", "id": "first"}')
        while not (await frames.get()).startswith(b'{"type":"ack"'):
            pass
        socket.close()


class TwoWorkers:
    """Every command is relayed, where behind one port about half would be."""

    def __init__(self, owner, relay):
        self._owner, self._relay = owner, TargetServer(relay.url)
        self.processes = [owner.process, psutil.Process(relay.process.pid)]
        self.redis_process = owner.redis_process

    @classmethod
    @contextmanager
    def running(cls):
        with Holecard.running() as owner:
            url = f"unix://{owner.folder}/redis.sock"
            relay = ServerProcess(Path(owner.folder, "relay.log"), "--redis-url", url, "--no-rate-limits")
            try:
                yield cls(owner, relay.ready())
            finally:
                relay.stop()

    async def open(self, tables):
        for done in range(0, tables, _OPENING_AT_ONCE):
            count = min(_OPENING_AT_ONCE, tables - done)
            more = [_RelayedTable(self._owner.site, self._relay) for _ in range(count)]
            await asyncio.gather(*(table.make() for table in more))
            await asyncio.gather(*(table.seat(5) for table in more))
            # One bet starts a timer, without which the owner would let the table go while the rest open.
            await run.play(more, seconds=0.02, rate=50)
            self._owner.tables += more
        (self._owned,) = self._owner.redis.keys(keys.OWNED % "*")

    async def play(self, seconds):
        counts = await self._owner.play(seconds)
        assert self._owner.redis.scard(self._owned) == len(self._owner.tables), "Tables have changed hands"
        return counts
