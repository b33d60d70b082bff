"""Working on a server's data from the terminal, whether or not that server is running."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from holecard.cli.shared.failure import fail
from holecard.cli.shared.storage_options import (
    checked_store,
    redis_at,
    require_data,
    require_one_store,
    was_typed,
)
from holecard.refusal import Refusal

if TYPE_CHECKING:
    from holecard.live.deletions import Deletions
    from holecard.store.redis.database import Database

Answer = TypeVar("Answer")


class ServedStore:
    """Each piece of work has a connection of its own, so that nothing is held while a question waits."""

    def __init__(self, url: str, replicas: int) -> None:
        self._url, self._replicas = url, replicas

    def run(self, work: Callable[[Database], Awaitable[Answer]]) -> Answer:
        """Do some work. A `Refusal` ends the command."""
        try:
            return asyncio.run(self._connected(work))
        except Refusal as refusal:
            fail(refusal.message)

    async def _connected(self, work: Callable[[Database], Awaitable[Answer]]) -> Answer:
        from holecard.store.redis.database import Database
        from holecard.store.redis.startup_checks import missing_replicas
        from holecard.store.upkeep.overview import holds_holecard_data

        async with checked_store(self._url) as checked:
            if not await holds_holecard_data(checked):
                fail(f"There is no Holecard data in Redis at {checked.address}. Check --redis-url.")
            if shortage := await missing_replicas(checked, self._replicas):
                fail(f"{shortage} Nothing was changed.")
        database = Database(self._url, self._replicas)
        try:
            return await work(database)
        finally:
            await database.close()


@contextmanager
def served_store(
    context: typer.Context, redis_url: str | None, data_dir: Path | None, replicas: int | None = 0
) -> Iterator[ServedStore]:
    """The store that the options name, whether they come before the subcommand or after it.

    A command that changes something passes its `--replicas`, given or not.
    """
    from holecard.store.redis.urls import replicas_to_wait_for

    if context.obj and not any(was_typed(context, option) for option in ("redis_url", "data_dir")):
        redis_url, data_dir = context.obj
    require_one_store(context, redis_url, data_dir)
    require_data(redis_url, data_dir)
    with redis_at(redis_url, data_dir) as url:
        yield ServedStore(url, replicas_to_wait_for(url, replicas))


@asynccontextmanager
async def deletions_in(database: Database) -> AsyncIterator[Deletions]:
    """Join the workers for a moment, to reach the tables that they run and to run those that nobody does."""
    from holecard.live.deletions import Deletions
    from holecard.live.worker import Worker
    from holecard.store.upkeep.format_marker import mark_format
    from holecard.store.upkeep.overview import is_served_by_an_older_holecard

    if await is_served_by_an_older_holecard(database):
        fail("An older Holecard is serving this data. Nothing was changed: stop or upgrade it first.")
    await mark_format(database)
    # A worker's connection must be a new one, which begins by finding out whether Redis has gone back.
    await database.close()
    async with Worker(database).running(adopting=False) as worker:
        yield Deletions(database, worker.router)
