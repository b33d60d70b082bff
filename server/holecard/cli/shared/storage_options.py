"""The options that say where the data is, for every command that needs it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from holecard.cli.shared.failure import fail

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


def data_folder(data_dir: Path | None) -> Path:
    """The folder given, or the user's own."""
    return data_dir.expanduser() if data_dir else platformdirs.user_data_path("holecard", appauthor=False)


@contextmanager
def redis_at(redis_url: str | None, data_dir: Path | None) -> Iterator[str]:
    """Yield the URL given, or that of a private Redis that runs for the length of the block."""
    from holecard.store.errors import StoreError, StoreUnusable

    try:
        if redis_url:
            yield redis_url
        elif os.name != "posix":
            fail("The private Redis needs Linux or macOS. Give --redis-url.")
        else:
            from holecard.store.redis.private_server import private_redis

            with private_redis(data_folder(data_dir)) as url:
                yield url
    except StoreUnusable as error:
        fail(str(error))
    except StoreError as error:
        fail(f"Redis failed: {error}")
