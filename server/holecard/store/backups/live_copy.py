"""Copying the store as it was at one moment, while tables play.

Redis reports each key that changes. Everything is copied a little at a time, and then whatever has changed
since, until a pass ends with nothing changed: all the copies were true at that moment. If play leaves no such
gap, writes are held for the last pass.
"""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import IO, Any

import msgspec

from holecard.store import keys
from holecard.store.backups.backup_file import BackupHeading
from holecard.store.backups.saved_keys import EVERY_KEY, Contents, SavedKey, is_a, is_worth_saving
from holecard.store.errors import StoreFault, StoreUnavailable
from holecard.store.redis.connections import LONG_JOB_SECONDS, RedisConnection, pairs
from holecard.store.redis.database import Database

_KEYS_AT_ONCE = 200
_BYTES_AT_ONCE = 256 * 1024
_ITEMS_AT_ONCE = 250
# Renewed while needed. It is shorter than a lease, so a backup that is killed costs no worker its tables.
_HOLD_MS = 800
_MOST_PASSES = 200


class KeyCopies:
    """The latest copy of each key, in a scratch file, since a store may be larger than our memory."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._places: dict[bytes, tuple[int, int]] = {}
        self._format = 1

    def keep(self, name: bytes, kind: bytes, expires_at: int, items: list[bytes]) -> None:
        """Note what a key holds now, which may be nothing."""
        if kind == b"hash" and is_a(keys.TABLE, name):
            items = list(chain(*(pair for pair in pairs(items).items() if pair[0] != b"owner")))
        if not (items and is_worth_saving(name)):
            self._places.pop(name, None)
            return
        if name == keys.FORMAT_KEY.encode():
            self._format = int(items[0])
        packed = msgspec.msgpack.encode(SavedKey(name, kind.decode(), expires_at, items))  # type: ignore[arg-type]
        self._places[name] = self._scratch.seek(0, os.SEEK_END), self._scratch.write(packed)

    def clear(self) -> None:
        """Forget every key."""
        self._places.clear()

    def contents(self) -> Contents:
        """The players and tables among these keys."""
        return Contents(self._places)

    def heading(self, taken_at: int) -> BackupHeading:
        """What a backup of these keys says of itself."""
        contents = self.contents()
        return BackupHeading(self._format, taken_at, len(self._places), contents.accounts, contents.tables)

    def packed(self) -> Iterator[bytes]:
        """Each key as MessagePack, by name."""
        for _, (start, length) in sorted(self._places.items()):
            self._scratch.seek(start)
            yield self._scratch.read(length)


async def copy_store(database: Database, copies: KeyCopies) -> BackupHeading:
    """Fill `copies` with the store as of one moment. It writes nothing to Redis."""
    async with database.connect(LONG_JOB_SECONDS) as reader, database.connect(LONG_JOB_SECONDS) as listener:
        copier = _Copier(reader, listener, database.source_of("read_keys"), copies)
        if not (await copier.listen_for_changes() and await copier.copy_in_passes()):
            copies.clear()
            await copier.read([])
        return copies.heading(await reader.now_ms())


class _Copier:
    def __init__(
        self, reader: RedisConnection, listener: RedisConnection, script: bytes, copies: KeyCopies
    ) -> None:
        self._reader, self._listener, self._script, self._copies = reader, listener, script, copies
        self._changed: set[bytes] = set()
        self._is_holding = False

    async def listen_for_changes(self) -> bool:
        try:
            number = await self._listener.call("CLIENT", "ID")
            for channel in ("__redis__:invalidate", probe := keys.WORKER % secrets.token_hex(8)):
                await self._listener.call("SUBSCRIBE", channel)
            # Around a failover the two may reach different servers, and the number be a stranger's.
            if not (await self._reader.call("PUBSUB", "NUMSUB", probe))[1]:
                return False
            await self._reader.call(
                "CLIENT", "TRACKING", "ON", "REDIRECT", number, "BCAST", "PREFIX", EVERY_KEY
            )
        except StoreFault:
            # Hosted services often switch these commands off.
            return False
        return True

    async def copy_in_passes(self) -> bool:
        async for page in self._reader.scan(EVERY_KEY):
            await self._copy(page)
        await self._hear_changes()
        try:
            for _ in range(_MOST_PASSES):
                if not self._changed:
                    return True
                names, self._changed = self._changed, set()
                await self._copy(names)
                if len(self._changed) >= len(names):
                    await self._hold_writes()
            return False
        finally:
            if self._is_holding:
                with suppress(StoreFault, StoreUnavailable):
                    await self._reader.call("CLIENT", "UNPAUSE")

    async def _copy(self, names: Iterable[bytes]) -> None:
        waiting = list(filter(is_worth_saving, names))
        while waiting:
            if self._is_holding:
                await self._hold_writes()
            batch = waiting[:_KEYS_AT_ONCE]
            del waiting[: await self.read(batch)]
            await self._hear_changes()

    async def read(self, names: list[bytes]) -> int:
        """Copy the first few of these keys, and say how many. With no names, copy every key at once."""
        limits = _BYTES_AT_ONCE, _ITEMS_AT_ONCE
        found = await self._reader.call("EVAL_RO", self._script, 0, EVERY_KEY + b"*", *limits, *names)
        for name, kind, expires_at, items in found:
            # A list that changes between its pages is reported, and so read again.
            page = items if names and kind == b"list" else []
            while len(page) == _ITEMS_AT_ONCE:
                page = await self._reader.call("LRANGE", name, len(items), len(items) + _ITEMS_AT_ONCE - 1)
                items += page
            self._copies.keep(name, kind, expires_at, items)
        return len(found)

    async def _hold_writes(self) -> None:
        with suppress(StoreFault):
            await self._reader.call("CLIENT", "PAUSE", _HOLD_MS, "WRITE")
            self._is_holding = True

    async def _hear_changes(self) -> None:
        # Twice, since Redis reports changes only at the end of each turn of its loop.
        for _ in range(2):
            reply: Any = await self._listener.call("PING")
            while isinstance(reply, list) and reply[0] == b"message":
                if reply[2] is None:
                    raise StoreUnavailable("Its data was replaced, as by a failover or FLUSHDB.")
                self._changed.update(filter(is_worth_saving, reply[2]))
                reply = await self._listener.read_in_time()
            if reply != [b"pong", b""]:
                raise StoreUnavailable(f"It stopped reporting changes: {reply}")
