"""One connection for all of a worker's commands, so that many commits share a write and a flush."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any

from holecard.store import keys
from holecard.store.errors import StoreUnavailable, unless_error
from holecard.store.redis.connections import (
    TIMEOUT_SECONDS,
    RedisCommand,
    RedisConnection,
    fail_when,
    first_failure,
    pack,
)

_WATCHES = 6
# Lease renewals queue behind a WAIT, so two of these must pass well within a lease.
_WAIT_MS = 400


class Pipeline:
    """Sends commands in batches and matches the replies by order. It connects when needed.

    With `replicas`, a batch is answered only once so many hold all that it wrote or read.
    """

    def __init__(
        self, connect: Callable[[], AbstractAsyncContextManager[RedisConnection]], replicas: int
    ) -> None:
        # Set when the present connection ends, and then replaced.
        self.lost = asyncio.Event()
        self._connect, self._replicas = connect, replicas
        self._unsent: list[bytes] = []
        self._awaiting: deque[asyncio.Future[Any]] = deque()
        self._has_unsent = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def ask(self, command: RedisCommand) -> asyncio.Future[Any]:
        """The reply, or as its result the error. Commands asked with no `await` between are sent together."""
        self._unsent.append(pack(command))
        self._awaiting.append(reply := asyncio.get_running_loop().create_future())
        self._has_unsent.set()
        self._task = self._task or asyncio.create_task(self._run())
        return reply

    def drop(self) -> None:
        """Fail whatever is waiting, and connect anew for what is asked next."""
        if self._task:
            self.lost.set()

    async def close(self) -> None:
        """Fail whatever is waiting, and disconnect."""
        if task := self._task:
            # Cancelled before it had begun, the task would leave its commands waiting for good.
            self.drop()
            await asyncio.wait([task])

    async def _run(self) -> None:
        failure = StoreUnavailable("The connection was closed.")
        try:
            failure = await first_failure(self._converse(), fail_when(self.lost))
        finally:
            awaiting, self._awaiting, self._unsent, self._task = self._awaiting, deque(), [], None
            self.lost.set()
            self.lost = asyncio.Event()
            for reply in awaiting:
                if not reply.done():
                    reply.set_result(failure)

    async def _converse(self) -> None:
        async with self._connect() as connection:
            duties = [self._confirm_each_batch] if self._replicas else [self._write, self._read]
            raise await first_failure(self._watch(), *(duty(connection) for duty in duties))

    async def _next_batch(self) -> list[bytes]:
        await self._has_unsent.wait()
        self._has_unsent.clear()
        batch, self._unsent = self._unsent, []
        return batch

    def _answer(self, result: Any) -> None:
        if not (reply := self._awaiting.popleft()).done():
            reply.set_result(result)

    async def _write(self, connection: RedisConnection) -> None:
        while True:
            await connection.send(*await self._next_batch())

    async def _read(self, connection: RedisConnection) -> None:
        while True:
            self._answer(await connection.read())

    async def _confirm_each_batch(self, connection: RedisConnection) -> None:
        # WAIT covers the stream only up to this connection's last write, and a read may have seen
        # another's. A PUBLISH is a write to the replicas, and none to the disk.
        confirm = pack(("PUBLISH", keys.WORKER % "nobody", "")) + pack(("WAIT", self._replicas, _WAIT_MS))
        while True:
            await connection.send(*(batch := await self._next_batch()), confirm)
            results = [await connection.read() for _ in batch]
            _, holders = [unless_error(await connection.read()) for _ in range(2)]
            too_few = f"{holders} of its replicas confirm changes, and --replicas is {self._replicas}."
            for result in results:
                self._answer(result if holders >= self._replicas else StoreUnavailable(too_few))

    async def _watch(self) -> None:
        # In several short sleeps, so that a pause of our own is not taken for Redis's silence.
        oldest, watches = None, 0
        while watches < _WATCHES:
            await asyncio.sleep(TIMEOUT_SECONDS / _WATCHES)
            watches = watches + 1 if self._awaiting and self._awaiting[0] is oldest else 0
            oldest = self._awaiting[0] if self._awaiting else None
        raise StoreUnavailable(f"No answer in {TIMEOUT_SECONDS} seconds.")
