"""Commands and scripts on Redis."""

import asyncio
import hashlib
from collections.abc import Sequence
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import ConnectionPool
from redis.exceptions import NoScriptError

from holecard.store import keys
from holecard.store.errors import StoreFault, StoreUnusable, error_for
from holecard.store.redis.connections import TIMEOUT_SECONDS, SharedConnection
from holecard.store.retention import KEEP

RedisCommand = Sequence[bytes | str | int]


class Database:
    """One Redis. Nothing is retried here, since a retry could run a script twice.

    Replies are as Redis gives them, and any failure raises `StoreUnavailable` or `StoreFault`.
    """

    def __init__(self, url: str) -> None:
        try:
            # With no socket timeout, which costs a task for each write: the connections watch for silence.
            self._settings: Any = ConnectionPool.from_url(
                url, socket_timeout=None, socket_connect_timeout=TIMEOUT_SECONDS, protocol=2
            )
            parts = urlsplit(url)
            # Opens nothing, but finds an option in the URL that the library does not know.
            self.new_connection()
        except (ValueError, TypeError):
            # The library's own message may quote a password.
            raise StoreUnusable(
                "The Redis URL must look like redis://HOST:6379/0, rediss://HOST:6379/0 or unix:///PATH."
            ) from None
        self.address = parts.netloc.rpartition("@")[2] or parts.path
        self._shared = SharedConnection(self.new_connection)
        self._scripts: dict[str, tuple[str, bytes]] = {}
        for file in files("holecard.store").joinpath("lua").iterdir():
            source = with_constants(file.read_text("utf-8")).encode()
            self._scripts[file.name.removesuffix(".lua")] = hashlib.sha1(source).hexdigest(), source

    def new_connection(self) -> Any:
        """A redis-py connection, with its TLS and authentication, not yet open."""
        return self._settings.make_connection()

    async def call(self, *command: bytes | str | int) -> Any:
        """Run one command."""
        return _unless_error(await self._shared.ask(command))

    async def call_all(self, commands: Sequence[RedisCommand], *, atomic: bool = False) -> list[Any]:
        """Run commands in one round trip and, if `atomic`, with nothing in between."""
        sent = [("MULTI",), *commands, ("EXEC",)] if atomic else commands
        replies = [_unless_error(reply) for reply in await asyncio.gather(*map(self._shared.ask, sent))]
        return [_unless_error(reply) for reply in replies[-1]] if atomic else replies

    async def call_each(self, commands: Sequence[RedisCommand]) -> list[Any]:
        """Run reads of unrelated keys in one round trip. A damaged key gives `None`, and spoils no other."""
        replies = await asyncio.gather(*map(self._shared.ask, commands))
        return [None if _is_fault(reply) else _unless_error(reply) for reply in replies]

    async def run(self, script: str, *arguments: bytes | str | int) -> Any:
        """Run a script from `lua/`, sending it whole if Redis has forgotten it."""
        digest, source = self._scripts[script]
        reply = await self._shared.ask(("EVALSHA", digest, 0, *arguments))
        if isinstance(reply, NoScriptError):
            reply = await self._shared.ask(("EVAL", source, 0, *arguments))
        return _unless_error(reply)

    async def ids(self, pattern: str) -> list[str]:
        """The ids of all keys of one kind, found without blocking Redis."""
        cursor, found = await self.call("SCAN", 0, "MATCH", pattern % "*", "COUNT", 1000)
        while int(cursor):
            cursor, more = await self.call("SCAN", cursor, "MATCH", pattern % "*", "COUNT", 1000)
            found += more
        return sorted({key.decode().removeprefix(pattern % "") for key in found})

    async def close(self) -> None:
        """Close the connection."""
        await self._shared.close()


def pairs(flat: list[bytes]) -> dict[bytes, bytes]:
    """A reply of fields and values in turn, as HGETALL gives it."""
    return dict(zip(flat[::2], flat[1::2], strict=True))


def _is_fault(reply: Any) -> bool:
    return isinstance(reply, Exception) and isinstance(error_for(reply), StoreFault)


def _unless_error(reply: Any) -> Any:
    if isinstance(reply, Exception):
        raise error_for(reply)
    return reply


def with_constants(source: str) -> str:
    """A script as Redis gets it, with `KEY` and `KEEP` defined."""
    # On the second line, which is a comment in every script, so that errors keep their line numbers.
    bounds = ", ".join(f"{name} = {getattr(KEEP, name)}" for name in KEEP.__struct_fields__)
    shebang, rest = source.split("\n", 1)
    return f"{shebang}\n{keys.as_lua()} local KEEP = {{{bounds}}} {rest}"
