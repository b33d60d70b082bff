"""Commands and scripts on Redis."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from redis.exceptions import NoScriptError

from holecard.store import keys
from holecard.store.errors import OnDamage, StoreFault, StoreUnavailable, error_for
from holecard.store.redis.connections import PipelinedConnection, disconnect, opening, request
from holecard.store.redis.connections import pairs as pairs
from holecard.store.redis.replication import ReplicatedConnection
from holecard.store.redis.sentinels import Sentinels
from holecard.store.redis.urls import Address, read_url
from holecard.store.retention import KEEP

RedisCommand = Sequence[bytes | str | int]

# Stands in for `redis` in a script, and adds a suffix to each channel that the script publishes on.
_WITH_CHANNEL_SUFFIX = (
    "local redis = setmetatable({call = function(name, ...)"
    ' if name ~= "PUBLISH" then return redis.call(name, ...) end'
    ' return redis.call(name, (...) .. "%s", select(2, ...)) end}, {__index = redis})'
)

log = logging.getLogger(__name__)


class Database:
    """One Redis. Nothing is retried here, since a retry could run a script twice.

    Replies are as Redis gives them, and any failure raises `StoreUnavailable` or `StoreFault`.
    With `replicas`, no reply comes until so many hold all that was written before it.
    """

    def __init__(self, url: str, replicas: int = 0) -> None:
        self._url = read_url(url)
        self.address, self.replicas = self._url.address, replicas
        # Then every worker is on Redis's own machine, and reaches it as well as any other.
        self.is_on_unix_socket = "path" in self._url.options
        # A server's databases share its channels. Those of database 0 keep their released names.
        self.channel_suffix = f"@{number}" if (number := self._url.options.get("db")) else ""
        self._sentinels = Sentinels(self._url) if self._url.sentinels else None
        self._shared = (
            ReplicatedConnection(self._open, replicas) if replicas else PipelinedConnection(self._open)
        )
        self._ask = self._ask_with_suffix if self.channel_suffix else self._shared.ask
        self._opening: RedisCommand | None = None
        # Is told of each damaged value that a reader leaves out. A worker counts them too.
        self.on_damage: OnDamage = lambda fault: log.error("Something stored is damaged: %r", str(fault))
        self._scripts: dict[str, tuple[str, bytes]] = {}
        for name, text in script_sources().items():
            source = with_constants(text, self.channel_suffix).encode()
            self._scripts[name] = hashlib.sha1(source).hexdigest(), source

    @property
    def connection_lost(self) -> asyncio.Event:
        """Set when the connection that the next command takes has ended."""
        return self._shared.lost

    async def connect(self, replica: Address | None = None) -> Any:
        """A further connection, open, to the primary or to a `replica`. The caller has to close it."""
        new = (
            self._url.new_connection(host=replica[0], port=replica[1])
            if replica
            else await self._new_connection()
        )
        async with opening(new) as connection:
            return connection

    async def is_reachable(self, within_seconds: float) -> bool:
        """Whether Redis answers a new connection, whether or not it takes writes."""
        try:
            async with asyncio.timeout(within_seconds), opening(await self._new_connection()) as connection:
                await request(connection, "PING")
        except (StoreUnavailable, TimeoutError):
            return False
        await disconnect(connection)
        return True

    def open_with(self, script: str, *arguments: bytes | str | int) -> None:
        """Run a script first on each new connection, which is given up if that fails."""
        self._opening = ("EVAL", self._scripts[script][1], 0, *arguments)

    async def follow_primary(self) -> None:
        """Until cancelled, reconnect whenever Sentinel names another primary."""
        await (self._sentinels.follow(self._shared.drop) if self._sentinels else asyncio.Event().wait())

    async def call(self, *command: bytes | str | int) -> Any:
        """Run one command."""
        return _unless_error(await self._ask(command))

    async def call_all(self, commands: Sequence[RedisCommand], *, atomic: bool = False) -> list[Any]:
        """Run commands in one round trip and, if `atomic`, with nothing in between."""
        sent = [("MULTI",), *commands, ("EXEC",)] if atomic else commands
        replies = [_unless_error(reply) for reply in await asyncio.gather(*map(self._ask, sent))]
        return [_unless_error(reply) for reply in replies[-1]] if atomic else replies

    async def call_each(self, commands: Sequence[RedisCommand], *, report: bool = True) -> list[Any]:
        """Run reads of unrelated keys in one round trip. A damaged key gives `None`, and spoils no other."""
        replies = await asyncio.gather(*map(self._ask, commands))
        for command, reply in zip(commands, replies, strict=True):
            if report and _is_fault(reply):
                self.on_damage(StoreFault(f"{command[1]!s} cannot be read: {reply}"))
        return [None if _is_fault(reply) else _unless_error(reply) for reply in replies]

    async def run(self, script: str, *arguments: bytes | str | int) -> Any:
        """Run a script from `lua/`, sending it whole if Redis has forgotten it."""
        digest, source = self._scripts[script]
        reply = await self._ask(("EVALSHA", digest, 0, *arguments))
        if isinstance(reply, NoScriptError):
            reply = await self._ask(("EVAL", source, 0, *arguments))
        return _unless_error(reply)

    async def ids(self, pattern: str) -> list[str]:
        """The ids of all keys of one kind, found without blocking Redis."""
        cursor, found = await self.call("SCAN", 0, "MATCH", pattern % "*", "COUNT", 1000)
        while int(cursor):
            cursor, more = await self.call("SCAN", cursor, "MATCH", pattern % "*", "COUNT", 1000)
            found += more
        return sorted({key.decode(errors="replace").removeprefix(pattern % "") for key in found})

    async def channel_ids(self, pattern: str) -> set[str]:
        """The ids of the channels of one kind that someone listens to."""
        found = await self.call("PUBSUB", "CHANNELS", pattern % "*" + self.channel_suffix)
        ids = (each.decode().removeprefix(pattern % "").removesuffix(self.channel_suffix) for each in found)
        return {each for each in ids if "@" not in each}

    async def close(self) -> None:
        """Close the connection."""
        await self._shared.close()

    async def _open(self) -> Any:
        async with opening(await self._new_connection(followed=True)) as connection:
            if self._sentinels and pairs(await request(connection, "HELLO"))[b"role"] != b"master":
                raise StoreUnavailable("The server that Sentinel names is not a primary.")
            if self._opening:
                await request(connection, *self._opening)
            return connection

    async def _new_connection(self, *, followed: bool = False) -> Any:
        if self._sentinels:
            return await self._sentinels.new_connection(followed=followed)
        return self._url.new_connection()

    def _ask_with_suffix(self, command: RedisCommand) -> asyncio.Future[Any]:
        if command[0] == "PUBLISH":
            channel = command[1].decode() if isinstance(command[1], bytes) else command[1]
            command = ("PUBLISH", f"{channel}{self.channel_suffix}", *command[2:])
        return self._shared.ask(command)


def _is_fault(reply: Any) -> bool:
    return isinstance(reply, Exception) and isinstance(error_for(reply), StoreFault)


def _unless_error(reply: Any) -> Any:
    if isinstance(reply, Exception):
        raise error_for(reply)
    return reply


def script_sources() -> dict[str, str]:
    """The text of each script in `lua/`, by its name."""
    return {
        file.name.removesuffix(".lua"): file.read_text("utf-8")
        for folder in files("holecard.store").joinpath("lua").iterdir()
        for file in folder.iterdir()
    }


def with_constants(source: str, channel_suffix: str = "") -> str:
    """A script as Redis gets it, with `KEY` and `KEEP` defined."""
    # On the second line, which is a comment in every script, so that errors keep their line numbers.
    bounds = ", ".join(f"{name} = {getattr(KEEP, name)}" for name in KEEP.__struct_fields__)
    shebang, rest = source.split("\n", 1)
    publishing = _WITH_CHANNEL_SUFFIX % channel_suffix if channel_suffix else ""
    return f"{shebang}\n{keys.as_lua()} local KEEP = {{{bounds}}} {publishing} {rest}"
