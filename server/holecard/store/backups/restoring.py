"""Loading a backup into an empty store, whole or not at all.

The keys are written under names that no worker reads, and one script then gives them all their own.
"""

import secrets
from collections.abc import Iterator
from contextlib import suppress

from holecard.store import keys
from holecard.store.backups.backup_file import CheckedBackup
from holecard.store.backups.saved_keys import STAGED, Contents, SavedKey, is_worth_saving
from holecard.store.errors import StoreError, StoreFault
from holecard.store.redis.connections import LONG_JOB_SECONDS, RedisCommand, RedisCommands, RedisConnection
from holecard.store.redis.database import Database

_DAY_MS = 24 * 60 * 60 * 1000
_WRITES = {"list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}
_ITEMS_AT_ONCE = 500
_BYTES_AT_ONCE = 256 * 1024


class StoreOccupied(Exception):
    """The store holds something, so nothing was restored."""

    def __init__(self, names: set[bytes]) -> None:
        self.contents = Contents(names)
        self.was_started = keys.FORMAT_KEY.encode() in names


async def restore_store(database: Database, backup: CheckedBackup) -> Contents:
    """Load a backup and say what was loaded, or raise `StoreOccupied` or `StoreError` and change nothing."""
    prefix = b"%b%b:" % (STAGED, secrets.token_hex(4).encode())
    try:
        async with database.connect(LONG_JOB_SECONDS) as connection:
            await _check_empty(connection)
            # What a restore that was killed has left.
            await _delete(connection, STAGED)
            count, loaded = await _stage(connection, backup, prefix)
            if await connection.call("EVAL", database.source_of("finish_restore"), 0, prefix, count):
                # This reply waits for the replicas, so that a failover cannot undo what is called done.
                await database.call("PING")
                return loaded
            await _check_empty(connection)
            raise StoreFault(
                "keys came or went during the restore. Is it short of memory, or is another running?"
            )
    except BaseException:
        with suppress(StoreError):
            await _delete(database, prefix)
        raise


async def _check_empty(connection: RedisConnection) -> None:
    if names := {name async for page in connection.scan(b"") for name in page if not name.startswith(STAGED)}:
        raise StoreOccupied(names)


async def _delete(connection: RedisCommands, prefix: bytes) -> None:
    async for page in connection.scan(prefix):
        await connection.call("DEL", *page)


async def _stage(connection: RedisConnection, backup: CheckedBackup, prefix: bytes) -> tuple[int, Contents]:
    now, count, unsent_bytes, staged = await connection.now_ms(), 0, 0, Contents()
    unsent: list[RedisCommand] = []
    for key in backup:
        if not is_worth_saving(key.name) or (lasts := _lifetime(key, backup.heading.taken_at, now)) is None:
            continue
        count += 1
        staged.count(key.name)
        for command in _writes(key, b"%b%d:%b" % (prefix, lasts, key.name)):
            unsent.append(command)
            unsent_bytes += sum(len(part) for part in command if isinstance(part, bytes))
            if unsent_bytes >= _BYTES_AT_ONCE:
                await connection.call_all(unsent)
                unsent, unsent_bytes = [], 0
    await connection.call_all(unsent)
    return count, staged


def _lifetime(key: SavedKey, taken_at: int, now: int) -> int | None:
    """The milliseconds that a key has from now, 0 for no end, or `None` if it has lapsed."""
    if key.expires_at < 0:
        return 0
    # An old backup must lose no table. But what was to last only a moment stays over.
    lasts = key.expires_at - taken_at
    if lasts <= _DAY_MS:
        lasts -= max(0, now - taken_at)
    return lasts if lasts > 0 else None


def _writes(key: SavedKey, name: bytes) -> Iterator[RedisCommand]:
    # The expiry clears it away if we are killed.
    if key.kind == "string":
        yield "SET", name, key.items[0], "PX", _DAY_MS
        return
    # Redis gives a member before its score, and takes it after.
    items = key.items[::-1] if key.kind == "zset" else key.items
    for start in range(0, len(items), _ITEMS_AT_ONCE):
        yield _WRITES[key.kind], name, *items[start : start + _ITEMS_AT_ONCE]
        if start == 0:
            yield "PEXPIRE", name, _DAY_MS
