"""The options that say where the data is, for every command that needs it."""

import os
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import platformdirs
import typer

from holecard.cli.shared.failure import fail
from holecard.cli.shared.stop_signals import ended_like_ctrl_c

if TYPE_CHECKING:
    from holecard.store.redis.database import Database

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

_SIGNS_OF_DATA = ("redis.lock", "appendonlydir", "appendonly.aof")


def data_folder(data_dir: Path | None) -> Path:
    """The folder given, or the user's own."""
    return data_dir.expanduser() if data_dir else platformdirs.user_data_path("holecard", appauthor=False)


def was_typed(context: Any, option: str) -> bool:
    """Whether a command, if there is one, has an option from the command line and not the environment."""
    source = context.get_parameter_source(option) if context else None
    return source is not None and source.name == "COMMANDLINE"


def require_one_store(context: typer.Context, redis_url: str | None, data_dir: Path | None) -> None:
    """End the command rather than work on a Redis when a folder was asked for."""
    if redis_url and data_dir and any(was_typed(each, "data_dir") for each in (context, context.parent)):
        fail("Give --data-dir or a Redis, not both. Leave --redis-url out, and unset HOLECARD_REDIS_URL.")


def require_data(redis_url: str | None, data_dir: Path | None) -> None:
    """End the command rather than take a mistyped folder for an empty store."""
    folder = data_folder(data_dir)
    try:
        if not redis_url and not any((folder / name).exists() for name in _SIGNS_OF_DATA):
            fail(f"There is no Holecard data in {folder}. Give --data-dir or --redis-url.")
    except OSError as error:
        fail(f"Cannot use the data folder {folder}: {error.strerror}.")


@contextmanager
def redis_at(
    redis_url: str | None, data_dir: Path | None, is_called_off: Callable[[], bool] = lambda: False
) -> Iterator[str]:
    """Yield the URL given, or that of a private Redis that runs for the length of the block."""
    from holecard.store.errors import StoreError, StoreUnusable

    try:
        if redis_url:
            with ended_like_ctrl_c():
                yield redis_url
        elif os.name != "posix":
            fail("The private Redis needs Linux or macOS. Give --redis-url.")
        else:
            from holecard.store.redis.private_server import private_redis

            with ended_like_ctrl_c(), private_redis(data_folder(data_dir), is_called_off) as url:
                yield url
    except StoreUnusable as error:
        fail(str(error))
    except StoreError as error:
        fail(f"Redis failed: {error}")


@asynccontextmanager
async def checked_store(url: str) -> AsyncIterator["Database"]:
    """A store that this Holecard can read, for the length of the block. Its format's mark is not raised."""
    from holecard.store.redis.database import Database
    from holecard.store.redis.startup_checks import check_server
    from holecard.store.upkeep.format_marker import check_format

    database = Database(url)
    try:
        await check_server(database)
        await check_format(database)
        yield database
    finally:
        await database.close()
