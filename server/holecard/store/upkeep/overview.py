"""Every player and every table in brief, for whoever runs the server."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

import msgspec

from holecard.store import keys
from holecard.store.errors import StoreFault
from holecard.store.formats.table_encoding import decode_table
from holecard.store.players.accounts import names_of
from holecard.store.players.holdings import read_holding
from holecard.store.redis.database import Database
from holecard.store.upkeep.name_removal import unfinished_deletions

_A_READ = 200
_DAMAGED = "(damaged)"

Item = TypeVar("Item")


class PlayerBrief(msgspec.Struct):
    """`last_joined` is when they last made a table or sat down, or 0."""

    id: str
    name: str
    bankroll: int
    on_tables: int
    last_joined: int
    half_deleted: bool


class TableBrief(msgspec.Struct):
    """`owner` is a name, and `last_played` is 0 for a table that has had no play for money."""

    id: str
    name: str
    code: str
    watch_code: str
    owner: str
    seated: int
    rounds: int
    last_played: int


async def every_player(database: Database) -> list[PlayerBrief]:
    """All but those whose deletion is finished, the latest to join a table first."""
    deleted, unfinished = set(await database.ids(keys.DELETED)), await unfinished_deletions(database)
    found = []
    for some in _in_batches(
        [each for each in await database.ids(keys.PLAYER) if each in unfinished or each not in deleted]
    ):
        accounts = await database.call_each(
            [("HMGET", keys.PLAYER % each, "name", "bankroll") for each in some]
        )
        holdings = await database.call_each([("HVALS", keys.HOLDINGS % each) for each in some])
        visits = await database.call_each(
            [("ZRANGE", keys.RECENT_TABLES % each, -1, -1, "WITHSCORES") for each in some]
        )
        for player, account, held, visit in zip(some, accounts, holdings, visits, strict=True):
            name, bankroll = account or (None, None)
            brief = PlayerBrief(
                player,
                unfinished.get(player) or _text(name),
                _number(bankroll),
                0,
                _number(visit[1]) if visit else 0,
                player in unfinished,
            )
            with suppress(ValueError):
                brief.on_tables = sum(read_holding(each).chips for each in held or ())
            found.append(brief)
    return sorted(found, key=lambda each: (-each.last_joined, each.name))


async def every_table(database: Database) -> list[TableBrief]:
    """All that are open, damaged or not, the latest played first."""
    fields = ("state", "name", "code", "watch_code", "seated", "rounds", "last_played", "night_ended")
    found = []
    for some in _in_batches(await database.ids(keys.TABLE)):
        stored = await database.call_each([("HMGET", keys.TABLE % each, *fields) for each in some])
        for table_id, values in zip(some, stored, strict=True):
            state, name, code, watch_code, seated, rounds, played, ended = values or [None] * len(fields)
            owner = ""
            with suppress(StoreFault):
                if (table := decode_table(state)).closed:
                    continue
                owner = table.owner
            found.append(
                TableBrief(
                    table_id,
                    _text(name),
                    _text(code),
                    _text(watch_code),
                    owner,
                    _number(seated),
                    _number(rounds),
                    _number(played) or _number(ended),
                )
            )
    for tables in _in_batches(found):
        names = await names_of(database, [each.owner for each in tables])
        for each in tables:
            each.owner = names.get(each.owner, _DAMAGED)
    return sorted(found, key=lambda each: (-each.last_played, each.name))


async def holds_holecard_data(database: Database) -> bool:
    """Whether a Holecard has ever used this Redis."""
    return bool(
        await database.call("EXISTS", keys.FORMAT_KEY, keys.LEASES) or await database.ids(keys.PLAYER)
    )


async def is_served_by_an_older_holecard(database: Database) -> bool:
    """Whether a worker is running that could not read a table once we had stored it."""
    if int(await database.call("GET", keys.FORMAT_KEY) or keys.FORMAT) >= keys.FORMAT:
        return False
    leases = await database.call("SMEMBERS", keys.LEASES)
    return any(await database.call_all([("EXISTS", keys.LEASE % each.decode()) for each in leases]))


def _in_batches(every: list[Item]) -> Iterator[list[Item]]:
    return (every[start : start + _A_READ] for start in range(0, len(every), _A_READ))


def _text(stored: bytes | None) -> str:
    return stored.decode(errors="replace") if stored else _DAMAGED


def _number(stored: bytes | None) -> int:
    return int(stored) if stored and stored.isdigit() else 0
