"""The options that say where the data is, and working on that data whether or not a server is running."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

import platformdirs
import typer

from holecard.cli.shared.terminal.output import fail
from holecard.live.deletions import Deletions
from holecard.live.worker import Worker
from holecard.store.redis.database import Database
from holecard.store.redis.startup_checks import check_server, missing_replicas
from holecard.store.redis.urls import replicas_to_wait_for
from holecard.store.upkeep.store_upgrades import refuse_while_an_older_holecard_serves

RedisUrl = Annotated[
    str | None,
    typer.Option(envvar="HOLECARD_REDIS_URL", help="A Redis 7 or later to use, instead of the private one."),
]
DataDir = Annotated[
    Path | None,
    typer.Option(
        envvar="HOLECARD_DATA_DIR",
        help="Where the private Redis keeps its files.",
        show_default="your user data folder",
    ),
]
Replicas = Annotated[
    int | None,
    typer.Option(
        envvar="HOLECARD_REPLICAS",
        min=0,
        help="How many Redis replicas must hold a change before it counts.",
        show_default="1 for a Sentinel URL, or else 0",
    ),
]
Answer = TypeVar("Answer")

_SIGNS_OF_DATA = ("redis.lock", "appendonlydir", "appendonly.aof")


@dataclass(frozen=True)
class Store:
    """Each piece of work has a connection of its own, so that nothing is held while a question waits."""

    url: str
    replicas: int = 0

    def run(self, work: Callable[[Database], Awaitable[Answer]]) -> Answer:
        """Check that this Holecard can use the store, and do some work on it."""

        async def check_and_work() -> Answer:
            async with Database(self.url) as database:
                await check_server(database)
                if shortage := await missing_replicas(database, self.replicas):
                    fail(f"{shortage} Nothing was changed.")
            async with Database(self.url, self.replicas) as database:
                return await work(database)

        return asyncio.run(check_and_work())

    def delete(self, work: Callable[[Deletions], Awaitable[Answer]]) -> Answer:
        """Join the workers for a moment, to reach the tables that they run and run those that nobody does."""

        async def as_a_worker(database: Database) -> Answer:
            async with Worker(database).running(adopting=False) as worker:
                return await work(worker.deletions)

        self.run(refuse_while_an_older_holecard_serves)
        return self.run(as_a_worker)


def data_folder(data_dir: Path | None) -> Path:
    """The folder given, or the user's own."""
    return data_dir.expanduser() if data_dir else platformdirs.user_data_path("holecard", appauthor=False)


@contextmanager
def open_store(
    context: typer.Context,
    redis_url: str | None,
    data_dir: Path | None,
    replicas: int | None = 0,
    *,
    may_be_new: bool = False,
) -> Iterator[Store]:
    """The store that the options name, whether they come before a subcommand or after it.

    A command that changes something passes its `--replicas`, given or not.
    """
    if context.obj and not (_was_typed(context, "redis_url") or _was_typed(context, "data_dir")):
        redis_url, data_dir = context.obj
    if redis_url and (_was_typed(context, "data_dir") or _was_typed(context.parent, "data_dir")):
        fail("Give --data-dir or a Redis, not both. Leave --redis-url out, and unset HOLECARD_REDIS_URL.")
    folder = data_folder(data_dir)
    try:
        # A mistyped folder must not pass for an empty store.
        if not (redis_url or may_be_new or any((folder / name).exists() for name in _SIGNS_OF_DATA)):
            fail(f"There is no Holecard data in {folder}. Give --data-dir or --redis-url.")
    except OSError as error:
        fail(f"Cannot use the data folder {folder}: {error.strerror}.")
    with redis_at(redis_url, data_dir) as url:
        yield Store(url, replicas_to_wait_for(url, replicas))


def redis_at(
    redis_url: str | None, data_dir: Path | None, is_called_off: Callable[[], bool] = lambda: False
) -> AbstractContextManager[str]:
    """The URL given, or that of a private Redis that runs for the length of the block."""
    if redis_url:
        return nullcontext(redis_url)
    if os.name != "posix":
        fail("The private Redis needs Linux or macOS. Give --redis-url.")
    # Not at the top, since Windows has no fcntl.
    from holecard.store.redis.private_server import private_redis

    return private_redis(data_folder(data_dir), is_called_off)


def _was_typed(context: Any, option: str) -> bool:
    source = context.get_parameter_source(option)
    return source is not None and source.name == "COMMANDLINE"
