"""Every player and every table in brief, damaged or not, for whoever runs the server."""

import asyncio
from contextlib import suppress

import msgspec

from holecard.store import keys
from holecard.store.batches import in_batches
from holecard.store.errors import StoreFault, StoreUnusable
from holecard.store.formats.table_encoding import decode_table
from holecard.store.players.accounts import names_of
from holecard.store.players.holdings import read_holding
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database

_READ_AT_ONCE = 200
_DAMAGED = "(damaged)"


class PlayerBrief(msgspec.Struct):
    """`last_joined` is when they last made a table or sat down, or 0."""

    id: str
    name: str
    bankroll: int
    on_tables: int
    last_joined: int
    half_deleted: bool


class TableBrief(msgspec.Struct):
    """`owner` is a name, and `last_played` is 0 with no play for money and no finished contest."""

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
    found: list[PlayerBrief] = []
    async for ids in in_batches(await _ids(database, keys.PLAYER), _READ_AT_ONCE):
        found += filter(None, await asyncio.gather(*(_player_brief(database, each) for each in ids)))
    return sorted(found, key=lambda each: (-each.last_joined, each.name))


async def every_table(database: Database) -> list[TableBrief]:
    """All that are open, the latest played first."""
    found: list[TableBrief] = []
    async for ids in in_batches(await _ids(database, keys.TABLE), _READ_AT_ONCE):
        found += filter(None, await asyncio.gather(*(_table_brief(database, each) for each in ids)))
    return sorted(found, key=lambda each: (-each.last_played, each.name))


async def _ids(database: Database, kind: str) -> list[str]:
    # A mistyped database number must not pass for a server with nobody on it.
    if not ((ids := await database.ids(kind)) or await database.ids("holecard:%s")):
        raise StoreUnusable(f"There is no Holecard data in Redis at {database.address}. Check --redis-url.")
    return ids


async def _player_brief(database: Database, player: str) -> PlayerBrief | None:
    is_deleted, last_name, account, holdings, visit = await database.call_each(
        [
            ("EXISTS", keys.DELETED % player),
            ("HGET", keys.DELETIONS, player),
            ("HMGET", keys.PLAYER % player, "name", "bankroll"),
            ("HVALS", keys.HOLDINGS % player),
            ("ZRANGE", keys.RECENT_TABLES % player, -1, -1, "WITHSCORES"),
        ]
    )
    if is_deleted and not last_name:
        return None
    (name, bankroll), chips, joined = account or (None, None), 0, _number(visit[1]) if visit else 0
    with suppress(ValueError):
        chips = sum(read_holding(each).chips for each in holdings or ())
    return PlayerBrief(player, _text(last_name or name), _number(bankroll), chips, joined, bool(last_name))


async def _table_brief(database: Database, table_id: str) -> TableBrief | None:
    fields = ("name", "code", "watch_code", "seated", "rounds", "last_played", "night_ended")
    values, latest = await database.call_each(
        [("HGETALL", keys.TABLE % table_id), ("ZRANGE", keys.RESULTS % table_id, -1, -1, "WITHSCORES")]
    )
    stored = pairs(values or [])
    name, code, watch_code, *numbers = [stored.get(field.encode()) for field in fields]
    (seated, rounds, played, ended), owner = map(_number, numbers), _DAMAGED
    with suppress(StoreFault):
        if (table := decode_table(stored)).closed:
            return None
        owner = (await names_of(database, [table.owner])).get(table.owner, _DAMAGED)
    played = max(played or ended, _number(latest[1]) if latest else 0)
    return TableBrief(table_id, _text(name), _text(code), _text(watch_code), owner, seated, rounds, played)


def _text(stored: bytes | None) -> str:
    return stored.decode(errors="replace") if stored else _DAMAGED


def _number(stored: bytes | None) -> int:
    return int(stored) if stored and stored.isdigit() else 0
