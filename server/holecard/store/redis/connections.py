"""One connection for all of a worker's commands, so that many commits share a write and a flush."""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import hiredis
from redis import ResponseError
from redis.exceptions import MasterDownError, ReadOnlyError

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


async def read_reply(connection: Any) -> Any:
    """The next reply, or as its result the error. One that only a replica gives ends the connection."""
    try:
        return await connection.read_response(timeout=math.inf)
    except (ReadOnlyError, MasterDownError) as error:
        # A demoted primary keeps its connections, and only a new one can reach its successor.
        raise StoreUnavailable(str(error)) from error
    except ResponseError as error:
        return error


async def request(connection: Any, *command: bytes | str | int) -> Any:
    """Run one command on a connection that nothing else uses yet. Any error raises `StoreUnavailable`."""
    await send(connection, pack(*command))
    with reaching_redis():
        async with asyncio.timeout(TIMEOUT_SECONDS):
            return await connection.read_response(timeout=math.inf)


async def disconnect(connection: Any) -> None:
    """Close a connection, whatever state it is in."""
    with suppress(StoreUnavailable), reaching_redis():
        await connection.disconnect(nowait=True)


@asynccontextmanager
async def opening(connection: Any) -> AsyncIterator[Any]:
    """Open a connection, which stays open after the block unless that fails."""
    try:
        await connect(connection)
        yield connection
    except BaseException:
        await disconnect(connection)
        raise


async def fail_when(lost: asyncio.Event) -> None:
    """End a group of tasks along with a connection."""
    await lost.wait()
    raise StoreUnavailable("The connection was dropped.")


def first_cause(failure: BaseException) -> str:
    """The message of the first failure in a group, however deep."""
    return first_cause(failure.exceptions[0]) if isinstance(failure, BaseExceptionGroup) else str(failure)


def pack(*command: bytes | str | int) -> bytes:
    """A command as Redis reads it."""
    packed: bytes = hiredis.pack_command(command)  # type: ignore[arg-type]
    return packed


def pairs(flat: list[Any]) -> dict[bytes, bytes]:
    """A reply of fields and values in turn, as HGETALL gives it."""
    return dict(zip(flat[::2], flat[1::2], strict=True))


class PipelinedConnection:
    """Sends commands in batches and matches the replies by order. It opens when needed."""

    def __init__(self, open_connection: Callable[[], Awaitable[Any]]) -> None:
        # Set when the present connection ends, and then replaced.
        self.lost = asyncio.Event()
        self._open_connection = open_connection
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

    def drop(self) -> None:
        """Fail whatever is waiting, and connect anew for what is asked next."""
        if self._task:
            self.lost.set()

    async def close(self) -> None:
        """Fail whatever is waiting, and disconnect."""
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])

    async def _run(self) -> None:
        failure = StoreUnavailable("The connection was closed.")
        try:
            async with asyncio.TaskGroup() as tasks:
                for duty in (self._connect_and_converse(), fail_when(self.lost)):
                    tasks.create_task(duty)
        except* StoreUnavailable as failures:
            failure = StoreUnavailable(first_cause(failures))
        finally:
            awaiting, self._awaiting, self._unsent, self._task = self._awaiting, deque(), [], None
            self.lost.set()
            self.lost = asyncio.Event()
            for reply in awaiting:
                if not reply.done():
                    reply.set_result(failure)

    async def _connect_and_converse(self) -> None:
        connection = await self._open_connection()
        try:
            async with asyncio.TaskGroup() as tasks:
                for duty in self._duties(connection):
                    tasks.create_task(duty)
        finally:
            await disconnect(connection)

    def _duties(self, connection: Any) -> list[Coroutine[None, None, None]]:
        return [self._write(connection), self._read(connection), self._watch()]

    async def _next_batch(self) -> list[bytes]:
        await self._has_unsent.wait()
        self._has_unsent.clear()
        batch, self._unsent = self._unsent, []
        return batch

    def _answer(self, result: Any) -> None:
        if not (reply := self._awaiting.popleft()).done():
            reply.set_result(result)

    async def _write(self, connection: Any) -> None:
        while True:
            await send(connection, b"".join(await self._next_batch()))

    async def _read(self, connection: Any) -> None:
        with reaching_redis():
            while True:
                self._answer(await read_reply(connection))

    async def _watch(self) -> None:
        # In several short sleeps, so that a pause of our own is not taken for Redis's silence.
        oldest, watches = None, 0
        while watches < _WATCHES:
            await asyncio.sleep(TIMEOUT_SECONDS / _WATCHES)
            watches = watches + 1 if self._awaiting and self._awaiting[0] is oldest else 0
            oldest = self._awaiting[0] if self._awaiting else None
        raise StoreUnavailable(f"No answer in {TIMEOUT_SECONDS} seconds.")
