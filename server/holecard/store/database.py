"""The connection to Redis, and the one error that any failure of it becomes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

from redis import RedisError, ResponseError
from redis.asyncio import BlockingConnectionPool, Redis

from holecard.store import keys
from holecard.store.retention import KEEP

TIMEOUT_SECONDS = 3
OLDEST_REDIS = 7


class StoreUnavailable(Exception):
    """Redis did not answer, or would not. A write may or may not have happened."""


class StoreUnusable(Exception):
    """This Redis cannot be used as it is. The message is one line for whoever runs the server."""


@contextmanager
def reaching_redis() -> Iterator[None]:
    """Turn whatever Redis or its socket raises into `StoreUnavailable`."""
    try:
        yield
    except (RedisError, OSError) as error:
        raise StoreUnavailable(str(error) or type(error).__name__) from error


async def send(connection: Any, packed: list[bytes]) -> None:
    """Write to a bare connection. The library would reopen a closed one, with its subscriptions gone."""
    if not connection.is_connected:
        raise StoreUnavailable("The connection is closed.")
    with reaching_redis():
        await connection.send_packed_command(packed, check_health=False)


class Database:
    """A pool of connections that never retries by itself: a retry could run a script twice."""

    def __init__(self, url: str) -> None:
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=32,
                timeout=TIMEOUT_SECONDS,
                socket_timeout=TIMEOUT_SECONDS,
                socket_connect_timeout=TIMEOUT_SECONDS,
                protocol=2,
            )
            parts = urlsplit(url)
            # Opens nothing, but finds an option in the URL that the library does not know.
            pool.make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError):
            # The library's own message may quote a password.
            raise StoreUnusable(
                "The Redis URL must look like redis://HOST:6379/0, rediss://HOST:6379/0 or unix:///PATH."
            ) from None
        self.address = parts.netloc.rpartition("@")[2] or parts.path
        self.redis: Any = Redis.from_pool(pool)
        self._scripts = {
            source.name.removesuffix(".lua"): self.redis.register_script(
                _with_constants(source.read_text("utf-8"))
            )
            for source in files("holecard.store").joinpath("lua").iterdir()
        }

    def new_connection(self) -> Any:
        """A connection outside the pool, with the pool's settings, not yet open."""
        return self.redis.connection_pool.make_connection()

    async def call(self, *command: object) -> Any:
        """Run one command."""
        with reaching_redis():
            return await self.redis.execute_command(*command)

    async def call_all(self, commands: Sequence[Sequence[object]], *, atomic: bool = False) -> list[Any]:
        """Run commands in one round trip and, if `atomic`, with nothing in between."""
        with reaching_redis():
            async with self.redis.pipeline(transaction=atomic) as pipeline:
                for command in commands:
                    pipeline.execute_command(*command)
                return list(await pipeline.execute())

    async def run(self, script: str, *arguments: bytes | str | int) -> Any:
        """Run a script from `lua/`, loading it again if Redis has forgotten it."""
        with reaching_redis():
            return await self._scripts[script](args=arguments)

    async def ids(self, pattern: str) -> list[str]:
        """The ids of all keys of one kind, found without blocking Redis."""
        with reaching_redis():
            found = {key async for key in self.redis.scan_iter(match=pattern % "*", count=1000)}
        return sorted(key.decode().removeprefix(pattern % "") for key in found)

    async def check(self) -> None:
        """Raise `StoreUnusable` unless Redis is reachable, recent enough and in a format that we know."""
        try:
            stored = await self.call("GET", keys.FORMAT_KEY)
            version = str((await self._ask("INFO", "server")).get("redis_version", OLDEST_REDIS))
        except StoreUnavailable as error:
            raise StoreUnusable(f"Cannot reach Redis at {self.address}: {error}") from None
        if int(version.partition(".")[0]) < OLDEST_REDIS:
            raise StoreUnusable(
                f"Redis at {self.address} is {version}; Holecard needs {OLDEST_REDIS} or later."
            )
        if stored not in (None, b"%d" % keys.FORMAT):
            raise StoreUnusable(
                f"Redis at {self.address} holds data in format {stored.decode(errors='replace')[:20]!r}, and "
                f"this Holecard knows only format {keys.FORMAT}. Nothing was changed: upgrade Holecard."
            )

    async def mark_format(self) -> None:
        """Say which format the data is in, so that no other version misreads it."""
        if await self.call("GET", keys.FORMAT_KEY) is None:
            await self.call("SET", keys.FORMAT_KEY, keys.FORMAT, "NX")

    async def risks(self) -> list[str]:
        """The ways in which this Redis is set up to lose acknowledged play."""
        info = await self._ask("INFO", "persistence", "memory")
        fsync = (await self._ask("CONFIG GET", "appendfsync")).get("appendfsync", "always")
        risks = []
        if not info.get("aof_enabled", True):
            risks.append("does not persist each write, so a restart loses play. Set appendonly yes.")
        elif fsync != "always":
            risks.append(f"has appendfsync {fsync}, so a power cut can lose play. Set appendfsync always.")
        if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
            risks.append(f"may evict keys ({policy}), bankrolls too. Set maxmemory-policy noeviction.")
        return [f"Redis at {self.address} {risk}" for risk in risks]

    async def close(self) -> None:
        """Close every connection."""
        await self.redis.aclose()

    async def _ask(self, *command: str) -> dict[str, Any]:
        with reaching_redis():
            try:
                return dict(await self.redis.execute_command(*command))
            except ResponseError:
                # Hosted services often switch these commands off.
                return {}


def _with_constants(source: str) -> str:
    # On the second line, which is a comment in every script, so that errors keep their line numbers.
    bounds = ", ".join(f"{name} = {getattr(KEEP, name)}" for name in KEEP.__struct_fields__)
    shebang, rest = source.split("\n", 1)
    return f"{shebang}\n{keys.as_lua()} local KEEP = {{{bounds}}} {rest}"
