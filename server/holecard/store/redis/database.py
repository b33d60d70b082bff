"""Commands and scripts on Redis."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import cache
from importlib.resources import files
from typing import Any

from redis.exceptions import NoScriptError

from holecard.store import keys
from holecard.store.errors import OnDamage, StoreError, StoreFault, StoreUnavailable, unless_error
from holecard.store.redis.connections import (
    TIMEOUT_SECONDS,
    Address,
    RedisCommand,
    RedisCommands,
    RedisConnection,
    connected,
    pairs,
)
from holecard.store.redis.pipeline import Pipeline
from holecard.store.redis.sentinels import Sentinels
from holecard.store.redis.urls import read_url
from holecard.store.retention import KEEP

log = logging.getLogger(__name__)


class Database(RedisCommands, AbstractAsyncContextManager["Database"]):
    """One Redis. Nothing is retried here, since a retry could run a script twice.

    With `replicas`, no reply comes until so many hold all that was written before it.
    """

    def __init__(self, url: str, replicas: int = 0) -> None:
        self._url = read_url(url)
        self.address, self.replicas = self._url.address, replicas
        # Then every worker is on Redis's own machine, and reaches it as well as any other.
        self.is_on_unix_socket = "path" in self._url.options
        # A server's databases share its channels, so each but database 0 adds its number to their names.
        self.channel_suffix = f"@{number}" if (number := self._url.options.get("db")) else ""
        self._scripts = _load_scripts(self.channel_suffix)
        self._sentinels = Sentinels(self._url) if self._url.sentinels else None
        self._pipeline = Pipeline(self._connect_pipeline, replicas)
        self._opening: RedisCommand | None = None
        # Is told of each damaged value that a reader leaves out. A worker counts them too.
        self.on_damage: OnDamage = lambda fault: log.error("Something stored is damaged: %r", str(fault))

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @property
    def connection_lost(self) -> asyncio.Event:
        """Set when the connection that the next command takes has ended."""
        return self._pipeline.lost

    @asynccontextmanager
    async def connect(
        self, timeout_seconds: float = TIMEOUT_SECONDS, server: Address | None = None
    ) -> AsyncIterator[RedisConnection]:
        """A connection of the caller's own, to the primary or to another `server` of its group."""
        if self._sentinels and not server:
            server = await self._sentinels.find_primary()
        async with connected(self._url.new_connection(server), timeout_seconds) as connection:
            yield connection

    async def is_reachable(self, within_seconds: float) -> bool:
        """Whether Redis answers a new connection, whether or not it takes writes."""
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(within_seconds), self.connect() as connection:
                return bool(await connection.call("PING"))
        return False

    def open_with(self, script: str, *arguments: bytes | str | int) -> None:
        """Run a script first on each new connection, which is given up if that fails."""
        self._opening = ("EVAL", self.source_of(script), 0, *arguments)

    async def follow_primary(self) -> None:
        """Until cancelled, reconnect whenever Sentinel names another primary."""
        await (self._sentinels.follow(self._pipeline.drop) if self._sentinels else asyncio.Event().wait())

    async def call(self, *command: bytes | str | int) -> Any:
        """Run one command."""
        return unless_error(await self._ask(command))

    async def call_all(self, commands: Sequence[RedisCommand], *, atomic: bool = False) -> list[Any]:
        """Run commands in one round trip and, if `atomic`, with nothing in between."""
        sent = [("MULTI",), *commands, ("EXEC",)] if atomic else commands
        replies = [unless_error(reply) for reply in await asyncio.gather(*map(self._ask, sent))]
        return [unless_error(reply) for reply in replies[-1]] if atomic else replies

    async def call_each(self, commands: Sequence[RedisCommand], *, report: bool = True) -> list[Any]:
        """Run reads of unrelated keys in one round trip. A damaged key gives `None`, and spoils no other."""
        replies = []
        for command, reply in zip(commands, await asyncio.gather(*map(self._ask, commands)), strict=True):
            try:
                replies.append(unless_error(reply))
            except StoreFault as fault:
                replies.append(None)
                if report:
                    self.on_damage(StoreFault(f"{command[1]!s} cannot be read: {fault}"))
        return replies

    async def run(self, script: str, *arguments: bytes | str | int) -> Any:
        """Run a script from `lua/`, sending it whole if Redis has forgotten it."""
        digest, source = self._scripts[script]
        reply = await self._ask(("EVALSHA", digest, 0, *arguments))
        if isinstance(reply, NoScriptError):
            reply = await self._ask(("EVAL", source, 0, *arguments))
        return unless_error(reply)

    def source_of(self, script: str) -> bytes:
        """A script from `lua/`, as Redis gets it."""
        return self._scripts[script][1]

    async def ids(self, pattern: str) -> list[str]:
        """The ids of all keys of one kind, found without blocking Redis."""
        prefix = (pattern % "").encode()
        found = {key async for page in self.scan(prefix) for key in page}
        return sorted(key.removeprefix(prefix).decode(errors="replace") for key in found)

    async def channel_ids(self, pattern: str) -> set[str]:
        """The ids of the channels of one kind that someone listens to."""
        found = await self.call("PUBSUB", "CHANNELS", pattern % "*" + self.channel_suffix)
        ids = (each.decode().removeprefix(pattern % "").removesuffix(self.channel_suffix) for each in found)
        return {each for each in ids if "@" not in each}

    async def close(self) -> None:
        """Close the connection."""
        await self._pipeline.close()

    @asynccontextmanager
    async def _connect_pipeline(self) -> AsyncIterator[RedisConnection]:
        primary = None
        if self._sentinels:
            primary = self._sentinels.followed = await self._sentinels.find_primary()
        async with self.connect(server=primary) as connection:
            if primary and pairs(await connection.call("HELLO"))[b"role"] != b"master":
                raise StoreUnavailable("The server that Sentinel names is not a primary.")
            if self._opening:
                await connection.call(*self._opening)
            yield connection

    def _ask(self, command: RedisCommand) -> asyncio.Future[Any]:
        if self.channel_suffix and command[0] == "PUBLISH":
            command = ("PUBLISH", f"{command[1]!s}{self.channel_suffix}", *command[2:])
        return self._pipeline.ask(command)


@cache
def _load_scripts(channel_suffix: str) -> dict[str, tuple[str, bytes]]:
    """The digest and source of each script by name, with `KEY`, `KEEP` and `CHANNEL_SUFFIX` defined."""
    bounds = ", ".join(f"{name} = {getattr(KEEP, name)}" for name in KEEP.__struct_fields__)
    constants = f'{keys.as_lua()} local KEEP = {{{bounds}}} local CHANNEL_SUFFIX = "{channel_suffix}"'
    scripts = {}
    for folder in files("holecard.store").joinpath("lua").iterdir():
        for file in folder.iterdir():
            # On the second line, which is a comment in every script, so that errors keep their line numbers.
            source = file.read_text("utf-8").replace("\n", f"\n{constants} ", 1).encode()
            scripts[file.name.removesuffix(".lua")] = hashlib.sha1(source).hexdigest(), source
    return scripts
