"""One pub/sub connection for all of a worker's channels."""

import asyncio
import logging
import math
from typing import Any, Protocol

from holecard.store.errors import StoreUnavailable, reaching_redis
from holecard.store.redis.connections import TIMEOUT_SECONDS, connect, disconnect, pack, send
from holecard.store.redis.database import Database

_RETRY_SECONDS = 0.2

log = logging.getLogger(__name__)


class Listener(Protocol):
    """Takes a channel's messages. Neither method may block."""

    def on_subscribed(self) -> None:
        """Messages arrive from now on. Any sent before, also during a reconnect, were lost."""

    def on_message(self, message: bytes) -> None:
        """A message was published."""


class Subscriber:
    """Keeps one listener a channel subscribed, through any number of lost connections."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: dict[str, Listener] = {}
        self._changed: set[str] = set()
        self._has_changes = asyncio.Event()
        self._heard = False

    def listen(self, channel: str, listener: Listener) -> None:
        """Subscribe soon, and tell the listener when that is done."""
        self._listeners[channel] = listener
        self._note_change(channel)

    def forget(self, channel: str) -> None:
        """Stop listening."""
        del self._listeners[channel]
        self._note_change(channel)

    async def run(self) -> None:
        """Deliver messages until cancelled."""
        while True:
            # A bare connection: the library's PubSub reconnects unasked, from its reader and writer at once.
            connection = self._database.new_connection()
            try:
                await connect(connection)
                self._changed, self._heard = set(self._listeners), True
                self._has_changes.set()
                async with asyncio.TaskGroup() as tasks:
                    for duty in (self._write, self._read, self._watch):
                        tasks.create_task(duty(connection))
            except* StoreUnavailable as failures:
                log.debug("Pub/sub is reconnecting: %s", failures.exceptions[0])
            finally:
                await disconnect(connection)
            await asyncio.sleep(_RETRY_SECONDS)

    def _note_change(self, channel: str) -> None:
        self._changed.add(channel)
        self._has_changes.set()

    async def _write(self, connection: Any) -> None:
        while True:
            await self._has_changes.wait()
            self._has_changes.clear()
            changed, self._changed = self._changed, set()
            wanted = changed & self._listeners.keys()
            for command, channels in (("SUBSCRIBE", wanted), ("UNSUBSCRIBE", changed - wanted)):
                if channels:
                    await send(connection, pack(command, *channels))

    async def _watch(self, connection: Any) -> None:
        while self._heard:
            self._heard = False
            await send(connection, pack("PING"))
            await asyncio.sleep(TIMEOUT_SECONDS)
        raise StoreUnavailable("The connection has gone silent.")

    async def _read(self, connection: Any) -> None:
        with reaching_redis():
            while True:
                reply = await connection.read_response(timeout=math.inf)
                self._heard = True
                if reply[0] in (b"message", b"subscribe"):
                    self._deliver(*reply)

    def _deliver(self, kind: bytes, channel: bytes, message: bytes) -> None:
        if listener := self._listeners.get(channel.decode()):
            try:
                if kind == b"message":
                    listener.on_message(message)
                else:
                    listener.on_subscribed()
            except Exception:
                log.exception("A listener failed on %s", channel.decode())
