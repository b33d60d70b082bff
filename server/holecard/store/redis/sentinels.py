"""Finding the primary through Sentinel, and hearing when it moves."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from redis import AuthenticationError

from holecard.store.errors import StoreError, StoreUnavailable
from holecard.store.redis.connections import Address, RedisConnection, connected, pairs
from holecard.store.redis.urls import RedisUrl

# How long the other Sentinels have to answer once one has.
_GRACE_SECONDS = 0.1
# In case the news of a switch is lost.
_ASK_EVERY_SECONDS = 5
_RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class Sentinels:
    """The Sentinels of one URL. All are asked at once, so that one that is down delays nothing."""

    def __init__(self, url: RedisUrl) -> None:
        self._url = url
        # The primary that the worker's commands last connected to.
        self.followed: Address | None = None

    async def follow(self, on_move: Callable[[], None]) -> None:
        """Until cancelled, say when the primary is no longer the `followed` one."""
        has_news = asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            for sentinel in self._url.sentinels:
                tasks.create_task(self._listen(sentinel, has_news))
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(has_news.wait(), _ASK_EVERY_SECONDS)
                has_news.clear()
                with suppress(StoreUnavailable):
                    primary = await self.find_primary()
                    if self.followed not in (None, primary):
                        log.info("The Redis primary is now %s:%d", *primary)
                        self.followed = primary
                        on_move()

    async def find_primary(self) -> Address:
        """The present primary, or `StoreUnavailable` with what each Sentinel said."""
        asking = [asyncio.create_task(self._ask(sentinel)) for sentinel in self._url.sentinels]
        try:
            for answer in asyncio.as_completed(asking):
                if not isinstance(await answer, str):
                    await asyncio.wait(asking, timeout=_GRACE_SECONDS)
                    break
            answers = [task.result() for task in asking if task.done()]
        finally:
            for task in asking:
                task.cancel()
        if named := [answer for answer in answers if not isinstance(answer, str)]:
            # A Sentinel that missed a failover has an earlier epoch.
            return max(named)[1]
        raise StoreUnavailable(f"No Sentinel names a primary. {' '.join(map(str, answers))}")

    async def _ask(self, sentinel: Address) -> tuple[int, Address] | str:
        """One Sentinel's epoch and primary, or why it gives none."""
        name, who = self._url.name, f"{sentinel[0]}:{sentinel[1]}"
        try:
            async with self._connected_to(sentinel) as connection:
                if pairs(await connection.call("HELLO"))[b"mode"] != b"sentinel":
                    return f"{who} is not a Sentinel."
                known = {
                    each[b"name"].decode(): int(each[b"config-epoch"])
                    for each in map(pairs, await connection.call("SENTINEL", "MASTERS"))
                }
                # This names a promoted replica at once, and the list only when the failover has ended.
                address = await connection.call("SENTINEL", "GET-MASTER-ADDR-BY-NAME", name)
        except StoreError as error:
            if isinstance(error.__cause__, AuthenticationError):
                return f"{who} wants a password, or another: give it as ?sentinel_password=."
            return f"{who} does not answer ({str(error).rstrip('.')})."
        if not address or name not in known:
            return f"{who} has none called {name!r}; it watches {', '.join(map(repr, known)) or 'nothing'}."
        return known[name], (address[0].decode(), int(address[1]))

    async def _listen(self, sentinel: Address, has_news: asyncio.Event) -> None:
        while True:
            with suppress(StoreError):
                async with self._connected_to(sentinel) as connection:
                    await connection.call("SUBSCRIBE", "+switch-master")
                    while True:
                        has_news.set()
                        await connection.read()
            await asyncio.sleep(_RETRY_SECONDS)

    @asynccontextmanager
    async def _connected_to(self, sentinel: Address) -> AsyncIterator[RedisConnection]:
        own_login = self._url.sentinel_login
        async with AsyncExitStack() as stack:
            try:
                link = self._url.new_connection(
                    sentinel, db=0, **{"username": None, "password": None} | own_login
                )
                await (connection := await stack.enter_async_context(connected(link))).call("PING")
            except StoreUnavailable as error:
                if own_login or not isinstance(error.__cause__, AuthenticationError):
                    raise
                # It wants a password and has none of its own in the URL, so it gets the primary's.
                connection = await stack.enter_async_context(
                    connected(self._url.new_connection(sentinel, db=0))
                )
            yield connection
