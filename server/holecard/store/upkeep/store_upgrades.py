"""Upgrades of what is stored beside the tables. They run at the start, and may safely run again."""

import asyncio
from collections.abc import Awaitable, Callable

import msgspec

from holecard.store import keys
from holecard.store.batches import in_batches
from holecard.store.codes import Codes
from holecard.store.commits.table_writes import Listing, expiring_keys
from holecard.store.errors import StoreUnusable, skipping_damage
from holecard.store.formats.table_encoding import decode_table
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database

_KEYS_AT_ONCE = 50


async def upgrade_store(database: Database) -> None:
    """Bring the store up to our format, and mark it so, which keeps an older Holecard from starting on it."""
    if await _stored_format(database) >= keys.FORMAT:
        return
    for kind, step in (
        (keys.TOKEN, _note_first_token),
        (keys.TABLE, _complete_table),
        (keys.RESULTS, _keep_table_for_good),
        (keys.HIDDEN, _unhide_those_who_had_left),
        (keys.RESULT, _date_headline),
    ):
        async for ids in in_batches(await database.ids(kind), _KEYS_AT_ONCE):
            await asyncio.gather(*(_take(step, database, each) for each in ids))
    await database.call("SET", keys.FORMAT_KEY, keys.FORMAT)


async def refuse_while_an_older_holecard_serves(database: Database) -> None:
    """Raise `StoreUnusable` if a worker is running that could not read a table once we had stored it."""
    if await _stored_format(database) < keys.FORMAT and await database.ids(keys.LEASE):
        raise StoreUnusable("An older Holecard is serving this data. Nothing was changed: stop it first.")


async def _stored_format(database: Database) -> int:
    return int(await database.call("GET", keys.FORMAT_KEY) or 1)


async def _take(step: Callable[[Database, str], Awaitable[None]], database: Database, key_id: str) -> None:
    # What has gone needs nothing, and what is damaged stays as it is, for the audit to name.
    with skipping_damage(key_id, on_damage=lambda fault: None):
        await step(database, key_id)


async def _note_first_token(database: Database, token_hash: str) -> None:
    """An account of format 1 did not know its first token, and so could not end it."""
    player = bytes.decode(await database.call("GET", keys.TOKEN % token_hash))
    if await database.call("LPOS", keys.LATER_TOKENS % player, token_hash) is None:
        await database.call("HSETNX", keys.PLAYER % player, "first_token", token_hash)


async def _complete_table(database: Database, table_id: str) -> None:
    """Earlier formats noted only part of a table's listing, and format 1 not its night's first round."""
    key = keys.TABLE % table_id
    stored = pairs(await database.call("HGETALL", key))
    fields = Listing.of(decode_table(stored)).as_stored()
    if stored.get(b"night_began"):
        ever, tonight = await database.call_all(
            [("HGET", kind % table_id, "rounds") for kind in (keys.LEDGER, keys.NIGHT)]
        )
        fields["night_from"] = int(ever or 0) - int(tonight or 0) + 1
    await database.call_all([("HSETNX", key, *each) for each in fields.items()])


async def _keep_table_for_good(database: Database, table_id: str) -> None:
    """A table with results still expired after a year."""
    codes = await database.call("HMGET", keys.TABLE % table_id, "code", "watch_code")
    await database.call_all(
        [("PERSIST", key) for key in expiring_keys(table_id, Codes(*map(bytes.decode, codes)))]
    )


async def _unhide_those_who_had_left(database: Database, table_id: str) -> None:
    """A name that was allowed again stayed masked until its player's next command."""
    # In this order, or a name that another worker hid in between would be shown again.
    masked = set(map(bytes.decode, await database.call("HKEYS", keys.HIDDEN % table_id)))
    table = decode_table(pairs(await database.call("HGETALL", keys.TABLE % table_id)))
    await database.call_all(
        [("HDEL", keys.HIDDEN % table_id, each) for each in masked.difference(table.hidden_names)]
    )


async def _date_headline(database: Database, result_id: str) -> None:
    """A result's headline did not say when it began."""
    headline, summary = await database.call("HMGET", keys.RESULT % result_id, "headline", "summary")
    dated = msgspec.json.decode(headline) | {"began": msgspec.json.decode(summary)["began"]}
    await database.run("replace_result", result_id, summary, summary, msgspec.json.encode(dated))
