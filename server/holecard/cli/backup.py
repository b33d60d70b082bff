"""`holecard backup`."""

from __future__ import annotations

import asyncio
import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holecard.cli.shared.failure import fail, printable
from holecard.cli.shared.storage_options import (
    DataDir,
    RedisUrl,
    checked_store,
    redis_at,
    require_data,
    require_one_store,
)
from holecard.cli.shared.store_contents import players_and_tables

if TYPE_CHECKING:
    from holecard.store.backups.backup_file import BackupHeading
    from holecard.store.backups.live_copy import KeyCopies


def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Where to write it. An earlier backup there is replaced.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Save every player and table to one file. It can run while tables play."""
    from holecard.store.backups.backup_file import UnfitBackup, check_replaceable, write_backup
    from holecard.store.backups.live_copy import KeyCopies

    if str(file) == "-":
        fail("A backup goes to a file, not to standard output. Give the file's name.")
    require_one_store(context, redis_url, data_dir)
    require_data(redis_url, data_dir)
    try:
        check_replaceable(file := Path(os.path.expanduser(file)))  # noqa: PTH111 - Path's raises for ~nobody
        # Through a link, to the disk that it points at.
        path = file.resolve()
        with tempfile.TemporaryFile(dir=path.parent) as scratch, redis_at(redis_url, data_dir) as url:
            heading = asyncio.run(_copy(url, copies := KeyCopies(scratch)))
            write_backup(path, heading, copies.packed())
    except UnfitBackup as error:
        fail(f"{file} {error}.")
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    saved = copies.contents()
    print(f"Saved {players_and_tables(saved.players, saved.tables)} to {printable(str(file))}")
    print("Keep it private: it holds the invites, and the order of the cards in play.")


async def _copy(url: str, copies: KeyCopies) -> BackupHeading:
    from holecard.store.backups.live_copy import copy_store
    from holecard.store.errors import StoreUnavailable

    async with checked_store(url) as database:
        try:
            heading = await copy_store(database, copies)
        except StoreUnavailable as error:
            fail(f"Redis broke the backup off, so nothing was written. Run it again. {error}")
    # A mistyped database must not replace a good backup with an empty one.
    if not heading.keys:
        fail(f"Redis at {database.address} holds no Holecard data, so nothing was written.")
    return heading
