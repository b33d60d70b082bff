"""Reading a Redis URL. No message here quotes one, since it may hold a password."""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import parse_url

from holecard.store.errors import StoreUnusable
from holecard.store.redis.connections import TIMEOUT_SECONDS, Address

_SENTINEL_PORT = 26379
_THROUGH_SENTINELS = re.compile(
    r"(?P<scheme>rediss?)\+sentinel://(?P<user>[^/?]*@)?(?P<hosts>[^/?@]+)"
    r"/(?P<name>[^/?]+)(?P<rest>(/\d*)?(\?.*)?)",
    re.IGNORECASE,
)
_FORMS = (
    "The Redis URL must look like redis://HOST:6379/0, rediss://HOST:6379/0, unix:///PATH "
    "or redis+sentinel://HOST:26379,HOST:26379/NAME."
)


@dataclass(frozen=True)
class RedisUrl:
    """Where a Redis is, or the `sentinels` that know it by `name`. `address` is fit to show."""

    address: str
    options: dict[str, Any] = field(repr=False)
    sentinels: tuple[Address, ...] = ()
    name: str = ""
    sentinel_login: dict[str, Any] = field(default_factory=dict, repr=False)

    def new_connection(self, server: Address | None = None, **changes: Any) -> Any:
        """A redis-py connection, with its TLS and authentication, not yet open."""
        changes |= {"host": server[0], "port": server[1]} if server else {}
        pool: Any = ConnectionPool(**self.options | changes)
        return pool.make_connection()


def read_url(url: str) -> RedisUrl:
    """Raises `StoreUnusable` for a URL that is not understood, or that asks for what cannot work."""
    url = re.sub(r"(?i)^valkey", "redis", url.strip())
    try:
        found = _THROUGH_SENTINELS.fullmatch(url)
        read = _through_sentinels(found) if found else _direct(url)
        # Opens nothing, but finds an option that the library does not know.
        read.new_connection()
    except (ValueError, TypeError):
        raise StoreUnusable(_FORMS) from None
    return read


def replicas_to_wait_for(url: str, given: int | None) -> int:
    """Unless given, 1 through Sentinel, whose failover would otherwise lose what was acknowledged."""
    return int(bool(read_url(url).sentinels)) if given is None else given


def _direct(url: str) -> RedisUrl:
    parts = urlsplit(url)
    return RedisUrl(parts.netloc.rpartition("@")[2] or parts.path, _options(url))


def _through_sentinels(found: re.Match[str]) -> RedisUrl:
    options = _options(f"{found['scheme']}://{found['user'] or ''}primary{found['rest']}")
    login = {
        part: given for part in ("username", "password") if (given := options.pop(f"sentinel_{part}", None))
    }
    sentinels = tuple(map(_sentinel, found["hosts"].split(",")))
    return RedisUrl(f"{found['hosts']}/{found['name']}", options, sentinels, unquote(found["name"]), login)


def _sentinel(host_and_port: str) -> Address:
    parts = urlsplit(f"//{host_and_port.strip()}")
    if not parts.hostname:
        raise ValueError
    return parts.hostname, parts.port or _SENTINEL_PORT


def _options(url: str) -> dict[str, Any]:
    given: dict[str, Any] = dict(parse_url(url))
    if given.get("protocol", 2) != 2:
        raise StoreUnusable("Take protocol out of the Redis URL: Holecard speaks only protocol 2.")
    if given.pop("decode_responses", "no").lower() not in ("0", "false", "no"):
        raise StoreUnusable("Take decode_responses out of the Redis URL: Holecard reads replies as bytes.")
    # With no socket timeout, which costs a task for each write: the connections watch for silence.
    return {"socket_timeout": None, "socket_connect_timeout": TIMEOUT_SECONDS, "protocol": 2} | given
