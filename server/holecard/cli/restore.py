"""`holecard restore`."""

from __future__ import annotations

import asyncio
import os
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holecard.cli.shared.failure import fail
from holecard.cli.shared.storage_options import (
    DataDir,
    RedisUrl,
    Replicas,
    checked_store,
    data_folder,
    redis_at,
    require_one_store,
)
from holecard.cli.shared.store_contents import players_and_tables

if TYPE_CHECKING:
    from holecard.store.backups.backup_file import CheckedBackup
    from holecard.store.backups.restoring import StoreOccupied
    from holecard.store.backups.saved_keys import Contents


def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A file from holecard backup.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    replicas: Replicas = None,
) -> None:
    """Load a backup into an empty data folder or Redis."""
    from holecard.store.backups.backup_file import UnfitBackup, open_backup
    from holecard.store.backups.restoring import StoreOccupied

    require_one_store(context, redis_url, data_dir)
    file = Path(os.path.expanduser(file))  # noqa: PTH111 - Path's raises for ~nobody
    try:
        # The file first, so that a bad one does not even make the data folder.
        with open_backup(file) as backup, redis_at(redis_url, data_dir) as url:
            loaded = asyncio.run(_restore(url, backup, replicas))
    except UnfitBackup as error:
        fail(f"{file} {error}. Nothing was changed.")
    except StoreOccupied as found:
        fail(_what_to_do_about(found, None if redis_url else data_folder(data_dir)))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    taken = time.strftime("%Y-%m-%d %H:%M %Z", time.localtime(backup.heading.taken_at / 1000))
    print(f"Restored {players_and_tables(loaded.players, loaded.tables)}, as they were at {taken}.")


async def _restore(url: str, backup: CheckedBackup, replicas: int | None) -> Contents:
    from holecard.store.backups.restoring import restore_store
    from holecard.store.redis.database import Database
    from holecard.store.redis.urls import replicas_to_wait_for

    async with checked_store(url) as database:
        loaded = await restore_store(database, backup)
    # Its reply waits for the replicas, so that a failover cannot undo what is about to be called done.
    replicated = Database(url, replicas_to_wait_for(url, replicas))
    try:
        await replicated.call("PING")
    finally:
        await replicated.close()
    return loaded


def _what_to_do_about(found: StoreOccupied, folder: Path | None) -> str:
    if found.contents.players or found.contents.tables:
        holds = f"already holds {players_and_tables(found.contents.players, found.contents.tables)}"
    elif found.was_started:
        holds = "has no players or tables, but Holecard has been started on it"
    else:
        return (
            f"{folder or 'That Redis database'} holds other data, and a restore needs an empty store. "
            f"Nothing was changed. Give {'another --data-dir' if folder else 'another database number'}."
        )
    remedy = (
        "rename that folder and restore again, or give another --data-dir"
        if folder
        else "give another database number in --redis-url, or delete all in this one with FLUSHDB"
    )
    return (
        f"{folder or 'That Redis database'} {holds}, and a restore needs an empty store. "
        f"Nothing was changed. Stop Holecard, then {remedy}."
    )
