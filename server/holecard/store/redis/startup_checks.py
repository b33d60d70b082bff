"""Whether a Redis is fit for use, and set up to keep what it is given."""

from typing import Any

from holecard.store.errors import StoreError, StoreFault, StoreUnusable
from holecard.store.redis.database import Database

OLDEST_REDIS = 7


async def check_server(database: Database) -> None:
    """Raise `StoreUnusable` unless Redis is reachable and recent enough."""
    try:
        await database.call("PING")
        version = (await _info(database, "server")).get("redis_version", str(OLDEST_REDIS))
    except StoreError as error:
        raise StoreUnusable(f"Cannot reach Redis at {database.address}: {error}") from None
    if int(version.partition(".")[0]) < OLDEST_REDIS:
        raise StoreUnusable(
            f"Redis at {database.address} is {version}; Holecard needs {OLDEST_REDIS} or later."
        )


async def durability_risks(database: Database) -> list[str]:
    """The ways in which this Redis is set up to lose acknowledged play."""
    info = await _info(database, "persistence", "memory")
    setting = await _call_if_allowed(database, "CONFIG", "GET", "appendfsync")
    fsync = setting[1].decode() if setting else "always"
    risks = []
    if info.get("aof_enabled") == "0":
        risks.append("does not persist each write, so a restart loses play. Set appendonly yes.")
    elif fsync != "always":
        risks.append(f"has appendfsync {fsync}, so a power cut can lose play. Set appendfsync always.")
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        risks.append(f"may evict keys ({policy}), bankrolls too. Set maxmemory-policy noeviction.")
    return [f"Redis at {database.address} {risk}" for risk in risks]


async def _info(database: Database, *sections: str) -> dict[str, str]:
    lines = (await _call_if_allowed(database, "INFO", *sections) or b"").decode().splitlines()
    return dict(line.split(":", 1) for line in lines if ":" in line)


async def _call_if_allowed(database: Database, *command: str) -> Any:
    try:
        return await database.call(*command)
    except StoreFault:
        # Hosted services often switch these commands off.
        return None
