"""Upgrades of what is stored beside the tables. They run once, at the start, and may safely run again."""

from contextlib import suppress

import msgspec

from holecard.store import keys
from holecard.store.codes import Codes
from holecard.store.commits.table_writes import expiring_keys
from holecard.store.errors import StoreFault
from holecard.store.formats.table_encoding import decode_table
from holecard.store.history.kept_results import read_result, replace_result
from holecard.store.redis.database import Database

# What has gone needs nothing, and what is damaged stays as it is, for the audit to name.
_UNREADABLE = (StoreFault, ValueError, LookupError, TypeError)


async def upgrade_to_format_4(database: Database) -> None:
    """Bring a store of any earlier format up to date."""
    for kind, upgrade in (
        (keys.RESULTS, _keep_table_for_good),
        (keys.HIDDEN, _unhide_those_who_had_left),
        (keys.RESULT, _date_headline),
    ):
        for each in await database.ids(kind):
            with suppress(*_UNREADABLE):
                await upgrade(database, each)


async def _keep_table_for_good(database: Database, table_id: str) -> None:
    codes = Codes(
        *map(bytes.decode, await database.call("HMGET", keys.TABLE % table_id, "code", "watch_code"))
    )
    await database.call_all([("PERSIST", key) for key in expiring_keys(table_id, codes)])


async def _unhide_those_who_had_left(database: Database, table_id: str) -> None:
    """A name that was allowed again stayed masked until its player's next command."""
    key, table = (
        keys.HIDDEN % table_id,
        decode_table(await database.call("HGET", keys.TABLE % table_id, "state")),
    )
    for player in set(map(bytes.decode, await database.call("HKEYS", key))).difference(table.hidden_names):
        await database.call("HDEL", key, player)


async def _date_headline(database: Database, result_id: str) -> None:
    parts = await read_result(database, result_id)
    headline = msgspec.json.decode(parts["headline"]) | {
        "began": msgspec.json.decode(parts["summary"])["began"]
    }
    await replace_result(
        database, result_id, parts["summary"], parts["summary"], msgspec.json.encode(headline)
    )
