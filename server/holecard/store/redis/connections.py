"""One connection for all of a worker's commands, so that many commits share a write and a flush."""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import hiredis
from redis import ResponseError

from holecard.store.errors import StoreUnavailable, reaching_redis

TIMEOUT_SECONDS = 3
_WATCHES = 6


async def connect(connection: Any) -> None:
    """Open a redis-py connection, or raise `StoreUnavailable`."""
    with reaching_redis():
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await connection.connect()


async def send(connection: Any, commands: bytes) -> None:
    """Write to an open connection. The library would reopen a closed one, as if nothing had been lost."""
    if not connection.is_connected:
        raise StoreUnavailable("The connection is closed.")
    with reaching_redis():
        await connection.send_packed_command(commands, check_health=False)


async def disconnect(connection: Any) -> None:
    """Close a connection, whatever state it is in."""
    with suppress(StoreUnavailable), reaching_redis():
        await connection.disconnect(nowait=True)


def pack(*command: bytes | str | int) -> bytes:
    """A command as Redis reads it."""
    packed: bytes = hiredis.pack_command(command)  # type: ignore[arg-type]
    return packed


class SharedConnection:
    """Sends commands in batches and matches the replies by order. It opens when needed."""

    def __init__(self, new_connection: Callable[[], Any]) -> None:
        self._new_connection = new_connection
        self._unsent: list[bytes] = []
        self._awaiting: deque[asyncio.Future[Any]] = deque()
        self._has_unsent = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def ask(self, command: Sequence[bytes | str | int]) -> asyncio.Future[Any]:
        """The reply, or as its result the error. Commands asked with no `await` between are sent together."""
        self._unsent.append(pack(*command))
        self._awaiting.append(reply := asyncio.get_running_loop().create_future())
        self._has_unsent.set()
        self._task = self._task or asyncio.create_task(self._run())
        return reply

    async def close(self) -> None:
        """Fail whatever is waiting, and disconnect."""
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])

    async def _run(self) -> None:
        connection, failure = self._new_connection(), StoreUnavailable("The connection was closed.")
        try:
            await connect(connection)
            async with asyncio.TaskGroup() as tasks:
                for duty in (self._write(connection), self._read(connection), self._watch()):
                    tasks.create_task(duty)
        except* StoreUnavailable as failures:
            failure = StoreUnavailable(str(failures.exceptions[0]))
        finally:
            awaiting, self._awaiting, self._unsent, self._task = self._awaiting, deque(), [], None
            for reply in awaiting:
                if not reply.done():
                    reply.set_result(failure)
            await disconnect(connection)

    async def _write(self, connection: Any) -> None:
        while True:
            await self._has_unsent.wait()
            self._has_unsent.clear()
            batch, self._unsent = b"".join(self._unsent), []
            await send(connection, batch)

    async def _read(self, connection: Any) -> None:
        with reaching_redis():
            while True:
                try:
                    result = await connection.read_response(timeout=math.inf)
                except ResponseError as error:
                    result = error
                if not (reply := self._awaiting.popleft()).done():
                    reply.set_result(result)

    async def _watch(self) -> None:
        # In several short sleeps, so that a pause of our own is not taken for Redis's silence.
        oldest, watches = None, 0
        while watches < _WATCHES:
            await asyncio.sleep(TIMEOUT_SECONDS / _WATCHES)
            watches = watches + 1 if self._awaiting and self._awaiting[0] is oldest else 0
            oldest = self._awaiting[0] if self._awaiting else None
        raise StoreUnavailable(f"No answer in {TIMEOUT_SECONDS} seconds.")
