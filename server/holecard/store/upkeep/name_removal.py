"""Finding a deleted player in what is stored, and taking their name out of a table's history.

It goes a little at a time, since every table's commits wait while Redis runs a script.
"""

from collections.abc import AsyncIterator
from typing import Literal

import msgspec

from holecard.store import keys
from holecard.store.batches import in_batches
from holecard.store.errors import skipping_damage
from holecard.store.history.kept_results import result_ids
from holecard.store.history.past_rounds import HistoryKind, read_stretch
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database
from holecard.store.tables.shown_names import people_in
from holecard.table.state.names import DELETED_NAME

_SEARCHED_AT_ONCE = 50
_KINDS: tuple[HistoryKind, ...] = ("rounds", "shoes")
_PAST_THE_LAST = 2**53
_REMOVED = b"damaged, and removed with a deleted player"


async def unfinished_deletions(database: Database) -> dict[str, str]:
    """The last name of each player whose deletion has begun and not ended, by id."""
    stored = pairs(await database.call("HGETALL", keys.DELETIONS))
    return {player.decode(): name.decode(errors="replace") for player, name in stored.items()}


async def end_deletion(database: Database, player: str) -> None:
    """Drop a player's own lists, and the last note of their name. Redis's files are then to be purged."""
    own_lists = (keys.RECENT_TABLES % player, keys.MOVEMENTS % player)
    await database.call_all(
        [("DEL", *own_lists), ("HDEL", keys.DELETIONS, player), ("HSET", keys.PURGE, player, "player")],
        atomic=True,
    )


async def mentioning(database: Database, player: str, kind: Literal["table", "result"]) -> list[str]:
    """The ids of all tables, or all results, that know a player."""
    every = await database.ids(keys.TABLE if kind == "table" else keys.RESULT)
    return await _among(database, every, player, kind)


async def results_mentioning(database: Database, table_id: str, player: str) -> list[str]:
    """The same, of the results that one table lists."""
    return await _among(database, await result_ids(database, table_id), player, "result")


async def _among(database: Database, every: list[str], player: str, kind: str) -> list[str]:
    found = []
    async for ids in in_batches(every, _SEARCHED_AT_ONCE):
        found += await database.run("mentions", player, kind, *ids)
    return [each.decode() for each in found]


async def names_in_history(database: Database, table_id: str, player: str) -> set[str]:
    """Every name under which a player is in a table's rounds and shoes."""
    names = set()
    async for kind, number, stored in _entries_with(database, table_id, player):
        with skipping_damage(f"Entry {number} of the {kind} of table {table_id}", database.on_damage):
            people = people_in(msgspec.json.decode(stored))
            names |= {person["name"] for person in people if person["player"] == player}
    return names


async def remove_from_history(database: Database, table_id: str, player: str) -> None:
    """Replace a player's name in each round and shoe. Nothing that a shoe's check rests on changes."""
    is_done = False
    # Again, if another deletion was rewriting the same entries.
    while not is_done:
        is_done = True
        async for kind, number, stored in _entries_with(database, table_id, player):
            # One that cannot be read loses all its text, since there is no telling where the name is.
            changed = _REMOVED
            with skipping_damage(f"Entry {number} of the {kind} of table {table_id}", database.on_damage):
                changed = _without_name(stored, player)
            if changed != stored:
                is_done &= bool(await database.run("replace_entry", table_id, kind, number, stored, changed))


def _without_name(stored: bytes, player: str) -> bytes:
    # As plain JSON, so that a record of any format keeps its fields.
    entry = msgspec.json.decode(stored)
    for person in people_in(entry):
        if person["player"] == player:
            person["name"] = DELETED_NAME
    return msgspec.json.encode(entry)


async def _entries_with(
    database: Database, table_id: str, player: str
) -> AsyncIterator[tuple[str, int, bytes]]:
    for kind in _KINDS:
        unread = range(1, _PAST_THE_LAST)
        while (stretch := await read_stretch(database, table_id, unread, kind=kind)).entries:
            for number, stored in zip(stretch.numbers, stretch.entries, strict=True):
                if player.encode() in stored:
                    yield kind, number, stored
            unread = range(stretch.numbers.stop, _PAST_THE_LAST)
