"""`holecard backup` and `holecard restore`."""

import os
import tempfile
import time
from pathlib import Path
from typing import Annotated

import typer

from holecard.cli.shared.storage.store_access import DataDir, RedisUrl, Replicas, data_folder, open_store
from holecard.cli.shared.terminal.output import fail, players_and_tables, printable
from holecard.store.backups.backup_file import (
    BackupHeading,
    CheckedBackup,
    UnfitBackup,
    check_replaceable,
    open_plain_file,
    write_backup,
)
from holecard.store.backups.live_copy import KeyCopies, copy_store
from holecard.store.backups.restoring import StoreOccupied, restore_store
from holecard.store.errors import StoreUnavailable
from holecard.store.redis.database import Database


def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Where to write it. An earlier backup there is replaced.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Save every player and table to one file. It can run while tables play."""
    if str(file) == "-":
        fail("A backup goes to a file, not to standard output. Give the file's name.")
    try:
        check_replaceable(file := Path(os.path.expanduser(file)))  # noqa: PTH111 - Path's raises for ~nobody
        # Through a link, to the disk that it points at.
        path = file.resolve()
        with (
            tempfile.TemporaryFile(dir=path.parent) as scratch,
            open_store(context, redis_url, data_dir) as store,
        ):
            copies = KeyCopies(scratch)
            write_backup(path, store.run(lambda database: _copy(database, copies)), copies.packed())
    except UnfitBackup as error:
        fail(f"{file} {error}.")
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    saved = copies.contents()
    print(f"Saved {players_and_tables(saved.players, saved.tables)} to {printable(str(file))}")
    print("Keep it private: it holds the invites, and the order of the cards in play.")


async def _copy(database: Database, copies: KeyCopies) -> BackupHeading:
    try:
        heading = await copy_store(database, copies)
    except StoreUnavailable as error:
        fail(f"Redis broke the backup off, so nothing was written. Run it again. {error}")
    # A mistyped database must not replace a good backup with an empty one.
    if not heading.keys:
        fail(f"Redis at {database.address} holds no Holecard data, so nothing was written.")
    return heading


def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A file from holecard backup.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    replicas: Replicas = None,
) -> None:
    """Load a backup into an empty data folder or Redis."""
    file = Path(os.path.expanduser(file))  # noqa: PTH111 - Path's raises for ~nobody
    try:
        with open_plain_file(file) as source:
            # The file first, so that a bad one does not even make the data folder.
            saved = CheckedBackup(source)
            with open_store(context, redis_url, data_dir, replicas, may_be_new=True) as store:
                loaded = store.run(lambda database: restore_store(database, saved))
    except UnfitBackup as error:
        fail(f"{file} {error}. Nothing was changed.")
    except StoreOccupied as found:
        fail(_what_to_do_about(found, None if redis_url else data_folder(data_dir)))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    taken = time.strftime("%Y-%m-%d %H:%M %Z", time.localtime(saved.heading.taken_at / 1000))
    print(f"Restored {players_and_tables(loaded.players, loaded.tables)}, as they were at {taken}.")


def _what_to_do_about(found: StoreOccupied, folder: Path | None) -> str:
    another = "another --data-dir" if folder else "another database number in --redis-url"
    emptying = "rename that folder and restore again" if folder else "delete all in this one with FLUSHDB"
    remedy = f"Give {another}, or stop Holecard and then {emptying}"
    if found.contents.players or found.contents.tables:
        holds = f"already holds {players_and_tables(found.contents.players, found.contents.tables)}"
    elif found.was_started:
        holds = "has no players or tables, but Holecard has been started on it"
    else:
        holds, remedy = "holds other data", f"Give {another}"
    store = folder or "That Redis database"
    return f"{store} {holds}, and a restore needs an empty store. Nothing was changed. {remedy}."
