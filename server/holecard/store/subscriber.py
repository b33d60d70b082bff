"""One pub/sub connection for all of a worker's channels."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Protocol

from holecard.store.database import TIMEOUT_SECONDS, Database, StoreUnavailable, reaching_redis

_PING_SECONDS = 1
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
            pubsub = self._database.redis.pubsub()
            try:
                with reaching_redis():
                    await pubsub.connect()
                self._changed = set(self._listeners)
                self._has_changes.set()
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._write(pubsub))
                    tasks.create_task(self._read(pubsub))
            except* StoreUnavailable as failures:
                log.debug("Pub/sub is reconnecting: %s", failures.exceptions[0])
            except* Exception:
                # Without this connection every table stands still, so nothing may end the loop.
                log.exception("Pub/sub failed and is reconnecting")
            finally:
                with suppress(StoreUnavailable), reaching_redis():
                    await pubsub.aclose()
            await asyncio.sleep(_RETRY_SECONDS)

    def _note_change(self, channel: str) -> None:
        self._changed.add(channel)
        self._has_changes.set()

    async def _write(self, pubsub: Any) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_PING_SECONDS):
                    await self._has_changes.wait()
            self._has_changes.clear()
            changed, self._changed = self._changed, set()
            wanted = changed & self._listeners.keys()
            with reaching_redis():
                if wanted:
                    await pubsub.subscribe(*wanted)
                if changed - wanted:
                    await pubsub.unsubscribe(*changed - wanted)
                if not changed:
                    await pubsub.ping()

    async def _read(self, pubsub: Any) -> None:
        while True:
            # The pings keep a healthy connection talking, so silence means a dead one.
            with reaching_redis():
                async with asyncio.timeout(_PING_SECONDS + TIMEOUT_SECONDS):
                    message = await pubsub.get_message(timeout=None)
            if (
                message
                and message["channel"]
                and (listener := self._listeners.get(message["channel"].decode()))
            ):
                try:
                    if message["type"] == "subscribe":
                        listener.on_subscribed()
                    elif message["type"] == "message":
                        listener.on_message(message["data"])
                except Exception:
                    log.exception("A listener failed on %s", message["channel"].decode())
