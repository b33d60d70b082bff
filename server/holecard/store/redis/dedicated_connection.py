"""A connection for one long job. It never reopens, so all its answers come from the same Redis."""

import asyncio
import math
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from redis import ResponseError

from holecard.store.errors import StoreUnavailable, error_for, reaching_redis
from holecard.store.redis.connections import disconnect, pack, send
from holecard.store.redis.database import Database, RedisCommand, script_sources, with_constants
from holecard.store.redis.urls import Address

# One script may go through every key.
_PATIENCE_SECONDS = 120


class DedicatedConnection:
    """Commands in turn. A failure raises `StoreUnavailable` or `StoreFault`."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    async def call(self, *command: bytes | str | int) -> Any:
        """Run one command."""
        return (await self.call_all([command]))[0]

    async def call_all(self, commands: Sequence[RedisCommand]) -> list[Any]:
        """Run commands in one round trip."""
        await send(self._connection, b"".join(pack(*command) for command in commands))
        replies = [await self.next_reply() for _ in commands]
        for reply in replies:
            if isinstance(reply, ResponseError):
                raise error_for(reply)
        return replies

    async def next_reply(self) -> Any:
        """Whatever Redis sends next, or as its result the error."""
        with reaching_redis():
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    return await self._connection.read_response(timeout=math.inf)
            except ResponseError as error:
                return error
            except TimeoutError:
                raise StoreUnavailable(f"No answer in {_PATIENCE_SECONDS} seconds.") from None

    async def names(self, prefix: bytes) -> AsyncIterator[list[bytes]]:
        """The keys that start so, a page at a time. One may come twice."""
        cursor = None
        while cursor != b"0":
            cursor, page = await self.call("SCAN", cursor or 0, "MATCH", prefix + b"*", "COUNT", 500)
            if page:
                yield page

    async def now_ms(self) -> int:
        """The time by the clock that keys expire by."""
        seconds, microseconds = await self.call("TIME")
        return int(seconds) * 1000 + int(microseconds) // 1000


@asynccontextmanager
async def sole_connection(
    database: Database, replica: Address | None = None
) -> AsyncIterator[DedicatedConnection]:
    """A new connection, to the primary or to a `replica`, for the length of the block."""
    connection = await database.connect(replica)
    try:
        yield DedicatedConnection(connection)
    finally:
        await disconnect(connection)


def script(name: str) -> str:
    """The source of a script in `lua/`."""
    return with_constants(script_sources()[name])
