"""A worker's copy of one published thing, kept right although pub/sub may lose messages."""

import asyncio
import logging
from abc import ABC, abstractmethod
from typing import ClassVar, Protocol

import msgspec

from holecard.live.clock import now_ms
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import Diff, Me, Snapshot
from holecard.protocol.patch import apply_patch
from holecard.store import keys
from holecard.store.database import Database, StoreUnavailable
from holecard.store.ownership import TableGone
from holecard.store.players import Account, read_account
from holecard.store.tables import read_table
from holecard.table import View, public_view

_RETRY_SECONDS = 0.2

log = logging.getLogger(__name__)


class Viewer(Protocol):
    """One socket. Neither method may block, or one slow viewer would hold up the rest."""

    def send(self, frame: bytes) -> None:
        """Send a frame of UTF-8 JSON, in order."""

    def close(self, closing: Closing) -> None:
        """End the connection."""


class Feed(ABC):
    """Greets viewers from its copy, passes messages on, and reloads the copy whenever in doubt."""

    # Its Redis hash, which also names its channel, and the field that counts its changes.
    KEY: ClassVar[str]
    VERSION_FIELD: ClassVar[str]

    def __init__(self, database: Database, subject: str) -> None:
        self.channel = self.KEY % subject
        self.viewers: set[Viewer] = set()
        self.version = -1
        self.loaded = asyncio.Event()
        self._database, self._subject = database, subject
        self._loading: asyncio.Task[None] | None = None
        self._held_back: list[bytes] = []
        self._last_checked = -1

    def add(self, viewer: Viewer) -> None:
        """Send a viewer the current state, now or once loaded, and then every change."""
        self.viewers.add(viewer)
        if self.loaded.is_set():
            viewer.send(self.greeting())

    def broadcast(self, frame: bytes) -> None:
        """Send every viewer the same bytes."""
        for viewer in self.viewers:
            viewer.send(frame)

    def on_subscribed(self) -> None:
        """Whatever was published until now is lost."""
        self._reload()

    def on_message(self, message: bytes) -> None:
        """Pass a change on, or reload if one before it went missing."""
        if self._loading:
            self._held_back.append(message)
        elif self.loaded.is_set() and not self._advance(message):
            self._reload()

    def check(self, stored_version: int) -> None:
        """Reload if what Redis held at the previous check has still not arrived."""
        if self.loaded.is_set() and not self._loading and self.version < self._last_checked:
            self._reload()
        self._last_checked = stored_version

    def stop(self) -> None:
        """Give up any load under way."""
        if self._loading:
            self._loading.cancel()

    @abstractmethod
    def greeting(self) -> bytes:
        """The frame that tells a viewer everything."""

    @abstractmethod
    async def _read(self) -> None:
        """Replace the copy and its version from Redis."""

    @abstractmethod
    def _advance(self, message: bytes) -> bool:
        """Take a message in and broadcast it if it is news. `False` means a gap."""

    def _reload(self) -> None:
        self.stop()
        self._loading = asyncio.create_task(self._load())

    async def _load(self) -> None:
        while True:
            self._held_back = []
            try:
                await self._read()
                break
            except StoreUnavailable:
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception as error:
                gone = isinstance(error, TableGone)
                if not gone:
                    log.exception("Cannot read %s", self.channel)
                for viewer in self.viewers:
                    viewer.close(Closing.NO_SUCH_TABLE if gone else Closing.BROKEN)
                return
        self._loading = None
        self.loaded.set()
        self.broadcast(self.greeting())
        for message in self._held_back:
            self.on_message(message)
            if self._loading:
                break


class TableFeed(Feed):
    """A table's public view: a snapshot, then diffs."""

    KEY, VERSION_FIELD = keys.TABLE, "seq"

    _decoder = msgspec.json.Decoder(Diff)
    _view: View

    def greeting(self) -> bytes:
        """A snapshot."""
        return Snapshot(self.version, now_ms(), self._view).encode()

    async def _read(self) -> None:
        stored = await read_table(self._database, self._subject)
        self.version, self._view = stored.seq, public_view(stored.table)

    def _advance(self, message: bytes) -> bool:
        diff = self._decoder.decode(message)
        if diff.seq == self.version + 1:
            apply_patch(self._view, diff.patch)
            self.version = diff.seq
            self.broadcast(message)
        return diff.seq <= self.version


class PlayerFeed(Feed):
    """A player's own account, whole in every message."""

    KEY, VERSION_FIELD = keys.PLAYER, "version"

    _decoder = msgspec.json.Decoder(Account)
    _account: Account

    def greeting(self) -> bytes:
        """A `me` frame."""
        return Me(msgspec.structs.asdict(self._account)).encode()

    async def _read(self) -> None:
        account = await read_account(self._database, self._subject)
        if account is None:
            raise LookupError("the player is gone from Redis")
        self.version, self._account = account.version, account

    def _advance(self, message: bytes) -> bool:
        account = self._decoder.decode(message)
        if account.version > self.version:
            self.version, self._account = account.version, account
            self.broadcast(self.greeting())
        return True
