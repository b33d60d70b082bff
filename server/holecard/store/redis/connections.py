"""One connection to Redis, and the commands that can be run on any."""

import asyncio
import math
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import hiredis
from redis import RedisError, ResponseError
from redis.exceptions import MasterDownError, ReadOnlyError

from holecard.store.errors import StoreError, StoreFault, StoreUnavailable, reaching_redis, unless_error

TIMEOUT_SECONDS = 3
# For a backup, a restore or a purge, where one script may go through every key.
LONG_JOB_SECONDS = 120

Address = tuple[str, int]
RedisCommand = Sequence[bytes | str | int]


class RedisCommands(ABC):
    """Replies are as Redis gives them, and any failure raises `StoreUnavailable` or `StoreFault`."""

    @abstractmethod
    async def call(self, *command: bytes | str | int) -> Any:
        """Run one command."""

    async def call_if_allowed(self, *command: str | int) -> Any:
        """Run one of the commands that hosted services often switch off. `None` means that it is off."""
        with suppress(StoreFault):
            return await self.call(*command)

    async def info(self, *sections: str) -> dict[str, str]:
        """The fields of INFO: none, if it is switched off."""
        lines = (await self.call_if_allowed("INFO", *sections) or b"").decode().splitlines()
        return dict(line.split(":", 1) for line in lines if ":" in line)

    async def scan(self, prefix: bytes) -> AsyncIterator[list[bytes]]:
        """The keys that start with `prefix`, a page at a time. A key may come twice."""
        cursor = None
        while cursor != b"0":
            cursor, page = await self.call("SCAN", cursor or 0, "MATCH", prefix + b"*", "COUNT", 1000)
            if page:
                yield page

    async def now_ms(self) -> int:
        """The time by the clock that keys expire by."""
        seconds, microseconds = await self.call("TIME")
        return int(seconds) * 1000 + int(microseconds) // 1000


class RedisConnection(RedisCommands):
    """An open connection. It never reopens, so all its replies come from the same server."""

    def __init__(self, link: Any, timeout_seconds: float) -> None:
        self._link, self._timeout_seconds = link, timeout_seconds

    async def call(self, *command: bytes | str | int) -> Any:
        """Run one command."""
        return (await self.call_all([command]))[0]

    async def call_all(self, commands: Sequence[RedisCommand]) -> list[Any]:
        """Run commands in one round trip."""
        await self.send(*map(pack, commands))
        return list(map(unless_error, [await self.read_in_time() for _ in commands]))

    async def send(self, *packed: bytes) -> None:
        """Write commands, without waiting for their replies."""
        # redis-py would reopen a closed connection, as if nothing had been lost.
        if not self._link.is_connected:
            raise StoreUnavailable("The connection is closed.")
        with reaching_redis():
            await self._link.send_packed_command(b"".join(packed), check_health=False)

    async def read(self) -> Any:
        """The next reply or message, however long it takes. An error reply is returned, not raised."""
        try:
            return await self._link.read_response(timeout=math.inf)
        except (RedisError, OSError) as error:
            # A demoted primary keeps its connections, and only a new connection can reach its successor.
            if isinstance(error, ResponseError) and not isinstance(error, ReadOnlyError | MasterDownError):
                return error
            raise StoreUnavailable(str(error) or type(error).__name__) from error

    async def read_in_time(self) -> Any:
        """The same, within the connection's timeout."""
        try:
            async with asyncio.timeout(self._timeout_seconds):
                return await self.read()
        except TimeoutError:
            raise StoreUnavailable(f"No answer in {self._timeout_seconds} seconds.") from None


@asynccontextmanager
async def connected(link: Any, timeout_seconds: float = TIMEOUT_SECONDS) -> AsyncIterator[RedisConnection]:
    """Open a redis-py connection for the length of the block, or raise `StoreUnavailable`."""
    try:
        with reaching_redis():
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await link.connect()
        yield RedisConnection(link, timeout_seconds)
    finally:
        with suppress(RedisError, OSError):
            await link.disconnect(nowait=True)


async def first_failure(*duties: Coroutine[None, None, None]) -> StoreUnavailable:
    """Run endless duties side by side until Redis fails one of them, and return why."""
    cause = "The connection was closed."
    try:
        async with asyncio.TaskGroup() as tasks:
            for duty in duties:
                tasks.create_task(duty)
    except* StoreError as failures:
        cause = str(failures.exceptions[0])
    return StoreUnavailable(cause)


async def fail_when(lost: asyncio.Event) -> None:
    """A duty that ends the others when a connection is lost."""
    await lost.wait()
    raise StoreUnavailable("The connection was dropped.")


def pack(command: RedisCommand) -> bytes:
    """A command as Redis reads it."""
    packed: bytes = hiredis.pack_command(tuple(command))  # type: ignore[arg-type]
    return packed


def pairs(flat: list[Any]) -> dict[bytes, bytes]:
    """A reply of fields and values in turn, as HGETALL gives it."""
    return dict(zip(flat[::2], flat[1::2], strict=True))
