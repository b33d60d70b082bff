"""Whether a Redis is fit for use, and set up to keep what it is given."""

from holecard.store import keys
from holecard.store.errors import StoreError, StoreFault, StoreUnusable
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database
from holecard.store.redis.subscriber import check_hearing

OLDEST_REDIS = 7
_CHANNELS = (keys.TABLE, keys.PLAYER, keys.CHAT, keys.METRICS)
# The value that each must have, and what Redis does with any other.
_SAFE_SETTINGS = {
    "appendonly": ("yes", "has no append-only file"),
    "appendfsync": ("always", "does not flush each write to disk"),
    "no-appendfsync-on-rewrite": ("no", "stops flushing during a rewrite"),
    "maxmemory-policy": ("noeviction", "may evict keys"),
}
_SETTINGS_IN_INFO = {"appendonly": "aof_enabled", "maxmemory-policy": "maxmemory_policy"}


async def check_server(database: Database) -> None:
    """Raise `StoreUnusable` unless Redis is reachable, recent, a single server and in a known format."""
    try:
        await database.call("PING")
        mode = pairs(await database.call_if_allowed("HELLO") or []).get(b"mode")
        version = (await database.info("server")).get("redis_version", str(OLDEST_REDIS))
    except StoreError as error:
        raise StoreUnusable(f"Cannot reach Redis at {database.address}: {error}") from None
    redis = f"Redis at {database.address}"
    if int(version.partition(".")[0]) < OLDEST_REDIS:
        raise StoreUnusable(f"{redis} is {version}; Holecard needs {OLDEST_REDIS} or later.")
    if mode == b"cluster":
        raise StoreUnusable(f"{redis} is a cluster; Holecard needs one primary, with or without replicas.")
    if mode == b"sentinel":
        raise StoreUnusable(f"{redis} is a Sentinel. Give it as redis+sentinel://{database.address}/NAME.")
    stored = await database.call("GET", keys.FORMAT_KEY)
    if stored not in (None, *(b"%d" % known for known in range(1, keys.FORMAT + 1))):
        raise StoreUnusable(
            f"{redis} holds data in format {stored.decode(errors='replace')[:20]!r}, and this Holecard "
            f"knows formats up to {keys.FORMAT}. Nothing was changed: upgrade Holecard."
        )


async def check_channels(database: Database) -> None:
    """Raise `StoreUnusable` unless this Redis user may publish and subscribe."""
    try:
        async with database.connect() as connection:
            await check_hearing(database, connection)
        await database.call_all([("PUBLISH", kind % "nobody", "") for kind in _CHANNELS])
    except StoreFault:
        raise StoreUnusable(
            f"Redis at {database.address} does not let this user publish and subscribe. "
            "Add &holecard:* and +@pubsub to the user's ACL."
        ) from None


async def missing_replicas(database: Database, replicas: int) -> str | None:
    """A sentence, if Redis has too few for now. Raises `StoreUnusable` if it never can confirm a change."""
    if not replicas:
        return None
    info = await database.info("server", "replication")
    if info.get("tcp_port") == "0":
        raise StoreUnusable(
            "--replicas needs a Redis that has replicas, and this one has no port for them. "
            "Give such a Redis as --redis-url, or leave --replicas out."
        )
    if await database.call_if_allowed("WAIT", 0, 1) is None:
        raise StoreUnusable(f"--replicas needs the command WAIT, which Redis at {database.address} refuses.")
    if (found := int(info.get("connected_slaves", replicas))) >= replicas:
        return None
    return (
        f"Redis at {database.address} has {found} of the {replicas} replicas that --replicas asks for "
        "(1 for a Sentinel URL, unless given)."
    )


async def check_durability(database: Database, *, allow_data_loss: bool) -> list[str]:
    """Raise `StoreUnusable` if Redis is set up to lose acknowledged play. Returns what to warn of."""
    info = await database.info("persistence", "memory")
    found = {name: info[field] for name, field in _SETTINGS_IN_INFO.items() if field in info}
    if "appendonly" in found:
        found["appendonly"] = "yes" if found["appendonly"] == "1" else "no"
    config = await database.call_if_allowed("CONFIG", "GET", *_SAFE_SETTINGS)
    found |= {name.decode(): value.decode() for name, value in pairs(config or []).items()}

    warnings, redis = [], f"Redis at {database.address}"
    if unsafe := [name for name, (safe, _) in _SAFE_SETTINGS.items() if found.get(name, safe) != safe]:
        risks = " and ".join(_SAFE_SETTINGS[name][1] for name in unsafe)
        warnings.append(f"{redis} {risks}, so it can lose players and play. Set {_safe_values(unsafe)}.")
        if not allow_data_loss:
            # A Redis that is restarted with appendonly newly on starts empty.
            raise StoreUnusable(
                f"{warnings[0]} Use CONFIG SET before you change its file and restart it, "
                "or start anyway with --allow-data-loss."
            )
    if unread := [name for name in _SAFE_SETTINGS if name not in found]:
        warnings.append(
            f"{redis} does not answer CONFIG GET, so {', '.join(unread)} could not be read. "
            f"It can lose play unless it has {_safe_values(unread)}."
        )
    if not info:
        warnings.append(
            f"{redis} refuses INFO, which tells of a restart, so shoes change whenever a worker connects."
        )
    return warnings


def _safe_values(names: list[str]) -> str:
    return ", ".join(f"{name} {_SAFE_SETTINGS[name][0]}" for name in names)
