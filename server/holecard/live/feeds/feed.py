"""A worker's copy of one published thing, kept right although pub/sub may lose messages."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar, Protocol

from holecard.live.failures import report_failure
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import on_the_wire
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreUnavailable
from holecard.store.formats.versions import NewerTable
from holecard.store.redis.database import Database

# A longer frame, such as the places of a contest whose thousand entrants have left, needs `Viewer.send`.
LONGEST_DIRECT_WRITE = 64 * 1024
_RETRY_SECONDS = 0.2
_CLOSINGS: dict[type, Closing] = {TableGone: Closing.NO_SUCH_TABLE, NewerTable: Closing.NEWER_FORMAT}


class Viewer(Protocol):
    """One socket. Nothing on it may block, or one slow viewer would hold up the rest."""

    player: str | None
    # The number of the invite that it came by, or `None` for the watch code.
    invite: int | None
    # A TV, at which nobody votes.
    is_screen: bool

    # Takes whole websocket frames, where the server allows that. It raises `RuntimeError` once closed.
    write: Callable[[bytes], None] | None

    def send(self, frame: bytes) -> None:
        """Send a message of UTF-8 JSON, in order."""

    def close(self, closing: Closing) -> None:
        """End the connection."""


class Feed(ABC):
    """Greets viewers from its copy, passes messages on, and reloads the copy if it may have missed one."""

    CHANNEL: ClassVar[str]
    # The hash and the field in it that count its changes.
    VERSION: ClassVar[tuple[str, str]]

    def __init__(self, database: Database, subject: str) -> None:
        self.channel = self.CHANNEL % subject
        self.version_query = ("HGET", self.VERSION[0] % subject, self.VERSION[1])
        self.viewers: set[Viewer] = set()
        self._writes: dict[Viewer, Callable[[bytes], None]] = {}
        self.version = -1
        self.loaded = asyncio.Event()
        self._database, self._subject = database, subject
        self._loading: asyncio.Task[None] | None = None
        self._held_back: list[bytes] = []
        self._last_checked = -1

    @property
    def is_needed(self) -> bool:
        """Whether there is still a reason to keep it."""
        return bool(self.viewers)

    def add(self, viewer: Viewer) -> None:
        """Send a viewer the current state, now or once loaded, and then every change."""
        self.viewers.add(viewer)
        if viewer.write:
            self._writes[viewer] = viewer.write
        if self.loaded.is_set():
            self._greet(viewer)

    def remove(self, viewer: Viewer) -> None:
        """Stop feeding a viewer."""
        self.viewers.remove(viewer)
        self._writes.pop(viewer, None)

    def broadcast(self, frame: bytes) -> None:
        """Send every viewer the same bytes."""
        if len(frame) > LONGEST_DIRECT_WRITE:
            for viewer in self.viewers:
                viewer.send(frame)
            return
        ready = on_the_wire(frame)
        for write in self._writes.values():
            try:  # noqa: SIM105 - `suppress` would cost as much as the write
                write(ready)
            except RuntimeError:
                pass
        if len(self._writes) < len(self.viewers):
            for viewer in self.viewers - self._writes.keys():
                viewer.send(frame)

    def send_each(self, frame: bytes, own_frames: Mapping[str | None, bytes]) -> None:
        """Send these players their own frames, and every other viewer the same `frame`."""
        ready = on_the_wire(frame)
        for viewer in self.viewers:
            if viewer.write is None or viewer.player in own_frames:
                viewer.send(own_frames.get(viewer.player, frame))
            else:
                try:  # noqa: SIM105 - as above
                    viewer.write(ready)
                except RuntimeError:
                    pass

    def on_subscribed(self) -> None:
        """Whatever was published until now is lost."""
        self._reload()

    def on_message(self, message: bytes) -> None:
        """Pass a change on, or reload if one before it went missing."""
        if self._loading:
            self._held_back.append(message)
        elif self.loaded.is_set():
            try:
                is_up_to_date = self._advance(message)
            except Exception as error:
                # It may have been a real change, or have changed half of the copy.
                report_failure(f"A message on {self.channel} cannot be used", error)
                is_up_to_date = False
            if not is_up_to_date:
                self._reload()

    def check(self, stored_version: int, version_when_asked: int) -> bool:
        """Reload if Redis has gone back, or what it held at the last check has yet to arrive.

        Says whether it is behind.
        """
        is_wrong = stored_version < version_when_asked or self.version < self._last_checked
        if is_wrong and self.loaded.is_set() and not self._loading:
            self._reload()
        self._last_checked = stored_version
        return self.version < stored_version

    def stop(self) -> None:
        """Give up any load under way."""
        if self._loading:
            self._loading.cancel()

    @abstractmethod
    def greeting(self, player: str | None = None) -> bytes:
        """The frame that tells a player's viewer everything."""

    @abstractmethod
    async def _read(self) -> None:
        """Replace the copy and its version from Redis."""

    @abstractmethod
    def _advance(self, message: bytes) -> bool:
        """Take a message in and broadcast it if it is news. `False` means a gap."""

    def _greet(self, viewer: Viewer) -> None:
        viewer.send(self.greeting(viewer.player))

    def _reload(self) -> None:
        if self._loading:
            self._loading.cancel()
        self._loading = asyncio.create_task(self._load())

    async def _load(self) -> None:
        is_reported = False
        while True:
            self._held_back = []
            try:
                await self._read()
                break
            except StoreUnavailable:
                pass
            except Exception as error:
                if not (is_reported or isinstance(error, TableGone)):
                    report_failure(f"Cannot read {self.channel}", error)
                    is_reported = True
                # It goes on trying for those who come meanwhile, until its last viewer has gone.
                for viewer in self.viewers:
                    viewer.close(_CLOSINGS.get(type(error), Closing.BROKEN))
            await asyncio.sleep(_RETRY_SECONDS)
        self._loading, self._last_checked = None, -1
        self.loaded.set()
        for viewer in self.viewers:
            self._greet(viewer)
        for message in self._held_back:
            self.on_message(message)
            if self._loading:
                break
