"""The mark of the newest format that a Redis may hold, which keeps an older Holecard from starting on it."""

from holecard.store import keys
from holecard.store.errors import StoreUnusable
from holecard.store.redis.database import Database
from holecard.store.upkeep.store_upgrades import upgrade_to_format_4


async def check_format(database: Database) -> None:
    """Raise `StoreUnusable` if a later Holecard has used this Redis."""
    stored = await database.call("GET", keys.FORMAT_KEY)
    if stored not in (None, *(b"%d" % known for known in range(1, keys.FORMAT + 1))):
        raise StoreUnusable(
            f"Redis at {database.address} holds data in format {stored.decode(errors='replace')[:20]!r}, and "
            f"this Holecard knows formats up to {keys.FORMAT}. Nothing was changed: upgrade Holecard."
        )


async def mark_format(database: Database) -> None:
    """Raise the mark to our format, before storing anything in it."""
    if int(await database.call("GET", keys.FORMAT_KEY) or 1) < 4:
        await upgrade_to_format_4(database)
    await database.run("raise_format", keys.FORMAT_KEY, keys.FORMAT)
