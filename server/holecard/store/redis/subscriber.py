"""One pub/sub connection for all of a worker's channels."""

import asyncio
import itertools
import logging
import secrets
from collections.abc import Callable
from typing import Protocol

from holecard.store import keys
from holecard.store.errors import StoreUnavailable, unless_error
from holecard.store.redis.connections import TIMEOUT_SECONDS, RedisConnection, fail_when, first_failure, pack
from holecard.store.redis.database import Database

_RETRY_SECONDS = 0.2
_CHANNELS_AT_ONCE = 100

log = logging.getLogger(__name__)


class Listener(Protocol):
    """Takes a channel's messages. Neither method may block."""

    def on_subscribed(self) -> None:
        """Messages arrive from now on. Any sent before, also during a reconnect, were lost."""

    def on_message(self, message: bytes) -> None:
        """A message was published."""


async def check_hearing(database: Database, connection: RedisConnection) -> None:
    """Raise `StoreError` unless a new connection may subscribe, and hears what the commands publish."""
    channel = keys.WORKER % secrets.token_hex(8)
    await connection.call("SUBSCRIBE", channel + database.channel_suffix)
    if not await database.call("PUBLISH", channel, ""):
        raise StoreUnavailable("Two connections reached two different servers.")


class Subscriber:
    """Keeps one listener a channel subscribed, through any number of lost connections.

    Redis gives a subscriber no sign of a failover, so this reconnects whenever the commands do.
    """

    def __init__(self, database: Database, on_failure: Callable[[str, Exception], None]) -> None:
        self._database, self._on_failure = database, on_failure
        self._listeners: dict[str, Listener] = {}
        # A set that keeps its order.
        self._changed: dict[str, None] = {}
        self._has_changes = asyncio.Event()
        self._heard = False
        self._unconfirmed: list[list[bytes]] = []
        self._has_unconfirmed = asyncio.Event()

    def listen(self, channel: str, listener: Listener) -> None:
        """Subscribe soon, and tell the listener when that is done."""
        self._listeners[channel] = listener
        self._note_change(channel)

    def forget(self, channel: str) -> None:
        """Stop listening."""
        del self._listeners[channel]
        self._note_change(channel)

    def start_over(self) -> None:
        """Tell every listener again that it is subscribed, so that it reloads."""
        self._changed |= dict.fromkeys(self._listeners)
        self._has_changes.set()

    async def run(self) -> None:
        """Deliver messages until cancelled."""
        while True:
            log.debug("Pub/sub is reconnecting: %s", await first_failure(self._deliver_while_connected()))
            await asyncio.sleep(_RETRY_SECONDS)

    async def _deliver_while_connected(self) -> None:
        # A bare connection: the library's PubSub reconnects unasked, from its reader and writer at once.
        async with self._database.connect() as connection:
            lost = self._database.connection_lost
            await check_hearing(self._database, connection)
            self._changed, self._unconfirmed, self._heard = {}, [], True
            self.start_over()
            duties = self._write(connection), self._read(connection), self._watch(connection)
            raise await first_failure(*duties, self._deliver_once_replicated(lost), fail_when(lost))

    def _note_change(self, channel: str) -> None:
        self._changed[channel] = None
        self._has_changes.set()

    async def _write(self, connection: RedisConnection) -> None:
        suffix = self._database.channel_suffix
        while True:
            await self._has_changes.wait()
            self._has_changes.clear()
            changed = set(itertools.islice(self._changed, _CHANNELS_AT_ONCE))
            for channel in changed:
                del self._changed[channel]
            wanted = changed & self._listeners.keys()
            for command, channels in (("SUBSCRIBE", wanted), ("UNSUBSCRIBE", changed - wanted)):
                if channels:
                    await connection.send(pack((command, *(each + suffix for each in channels))))
            if self._changed:
                # Each listener reloads once subscribed. The reply comes behind the reads of those so far.
                await self._database.call("PING")
                self._has_changes.set()

    async def _watch(self, connection: RedisConnection) -> None:
        while self._heard:
            self._heard = False
            await connection.send(pack(["PING"]))
            # In several sleeps, so that a pause of our own is not taken for Redis's silence.
            for _ in range(TIMEOUT_SECONDS * 2):
                await asyncio.sleep(0.5)
        raise StoreUnavailable("The connection has gone silent.")

    async def _read(self, connection: RedisConnection) -> None:
        while True:
            reply, self._heard = unless_error(await connection.read()), True
            if reply[0] not in (b"message", b"subscribe"):
                continue
            if self._database.replicas:
                self._unconfirmed.append(reply)
                self._has_unconfirmed.set()
            else:
                self._deliver(*reply)

    async def _deliver_once_replicated(self, lost: asyncio.Event) -> None:
        # A script's message comes before any replica has its writes, and the reply to a later command after.
        while True:
            await self._has_unconfirmed.wait()
            self._has_unconfirmed.clear()
            replies, self._unconfirmed = self._unconfirmed, []
            await self._database.call("PING")
            if lost.is_set():
                return
            for reply in replies:
                self._deliver(*reply)

    def _deliver(self, kind: bytes, channel: bytes, message: bytes) -> None:
        if listener := self._listeners.get(channel.decode().removesuffix(self._database.channel_suffix)):
            try:
                if kind == b"message":
                    listener.on_message(message)
                else:
                    listener.on_subscribed()
            except Exception as error:
                self._on_failure(f"A message on {channel.decode()} cannot be used", error)
