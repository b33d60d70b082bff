"""Moving a damaged value out of the way where it would hold other people up.

It is kept under `keys.DAMAGED`, for the audit to name. Money is never guessed.
"""

from collections.abc import Collection
from contextlib import suppress

import msgspec

from holecard.store import keys
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreFault, skipping_damage
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import read_table
from holecard.store.upkeep.key_types import TYPES

_SHARED = (keys.DEADLINES, keys.LEASES, keys.LISTED, keys.STORE_ID, keys.DELETIONS, keys.PURGE)
_TOTALS = (keys.LEDGER, keys.NIGHT, keys.SEASONS)
_OF_A_TABLE = (*_TOTALS, keys.ROUNDS, keys.SHOES, keys.RESULTS, keys.HIDDEN, keys.CHAT)
_OF_A_PLAYER = (keys.HOLDINGS, keys.MOVEMENTS, keys.RECENT_TABLES)
_TABLE_COUNTS = ("house", "chat", "last_played", "night_began", "night_from", "night_ended")


async def repair_shared_keys(database: Database) -> bool:
    """Repair the keys that all tables need. Says whether any was damaged."""
    return await _repair(database, {}, counts={}, accounts=[])


async def repair_around_table(database: Database, table_id: str, players: Collection[str]) -> bool:
    """Repair all that a step with these players writes beside the state. Says whether any was damaged."""
    types = {kind % table_id: TYPES[kind] for kind in _OF_A_TABLE}
    types |= {kind % player: TYPES[kind] for kind in _OF_A_PLAYER for player in players}
    # The fields of each hash that hold whole numbers, or `None` for all but its names.
    counts = dict.fromkeys(kind % table_id for kind in _TOTALS) | {keys.TABLE % table_id: _TABLE_COUNTS}
    return await _repair(database, types, counts=counts, accounts=list(players))


async def _repair(database: Database, types: dict[str, str], **plan: object) -> bool:
    plan |= {"kept_as": keys.DAMAGED, "types": types | {key: TYPES[key] for key in _SHARED}}
    repaired = await database.run("repair", msgspec.json.encode(plan))
    for what, kept_as in ([text.decode(errors="replace") for text in each] for each in repaired):
        database.on_damage(StoreFault(f"{what}. What it held is kept as {kept_as}"))
        if what.startswith(keys.DEADLINES):
            await _list_deadlines_again(database)
    return bool(repaired)


async def _list_deadlines_again(database: Database) -> None:
    # Or a table that no worker runs would never be woken to pay its idle seats out.
    for table_id in await database.ids(keys.TABLE):
        with suppress(TableGone), skipping_damage(keys.TABLE % table_id, database.on_damage):
            if (due_at := (await read_table(database, table_id)).table.due_at) is not None:
                await database.call("ZADD", keys.DEADLINES, "NX", due_at, table_id)
