"""Creating, finding and reading tables."""

import asyncio
import secrets
from collections.abc import Collection
from functools import cached_property
from itertools import chain
from typing import Any

import msgspec

from holecard.store import keys
from holecard.store.codes import CODE_LENGTH, WATCH_CODE_LENGTH, Codes, code_in_link, random_code
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import skipping_damage
from holecard.store.formats.table_encoding import decode_table, encode_table
from holecard.store.formats.versions import DamagedTable
from holecard.store.players.accounts import player_deleted
from holecard.store.players.holdings import read_holding
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.table import Table, public_view


class Access(msgspec.Struct, frozen=True):
    """What a code opens. `invite` is its number among the invites, or `None` for the watch code."""

    table_id: str
    invite: int | None
    retired: bool
    closed: bool = False

    @property
    def watch_only(self) -> bool:
        """Whether it is the watch code."""
        return self.invite is None


class StoredTable(msgspec.Struct, dict=True):
    """A table as of its last commit."""

    seq: int
    table: Table
    codes: Codes

    @cached_property
    def view(self) -> msgspec.Raw:
        """What everyone may see of it, as JSON."""
        return msgspec.Raw(msgspec.json.encode(public_view(self.table)))


class ListedTable(msgspec.Struct):
    """A table that anyone may join from the home page. Of those `seated`, bots give way to `people`."""

    code: str
    name: str
    seated: int
    people: int
    locked: bool
    seats: int


class KnownTable(msgspec.Struct):
    """One of a player's tables; `chips` is `None` where they have no seat."""

    code: str
    name: str
    chips: int | None
    owned: bool


async def create_table(database: Database, table: Table, now: int) -> Codes:
    """Store an empty table under a private id and two fresh codes, or refuse a host who has been deleted."""
    plan = {"table": secrets.token_hex(8), "name": table.name, "host": table.host, "now": now}
    fields = list(chain(*encode_table(table).items()))
    while True:
        codes = Codes(random_code(CODE_LENGTH), random_code(WATCH_CODE_LENGTH))
        encoded_plan = msgspec.json.encode(plan | msgspec.structs.asdict(codes))
        if (verdict := await database.run("create_table", encoded_plan, *fields)) == b"deleted":
            raise player_deleted()
        if verdict:
            return codes


async def find_table(database: Database, code: str) -> Access | None:
    """The table behind either code, in any letter case and whatever follows it."""
    if (plain := code_in_link(code)) is None:
        return None
    target = await database.call("GET", keys.CODE % plain)
    if target is None:
        return None
    right, table_id, *invite = target.decode().split(":")
    return Access(table_id, int(invite[0]) if invite else None, right == "retired", right == "closed")


async def read_table(database: Database, table_id: str) -> StoredTable:
    """A table's last commit. Raises `TableGone` or `StoreFault`."""
    fields = pairs(await database.call("HGETALL", keys.TABLE % table_id))
    seq, code, watch_code = map(fields.get, (b"seq", b"code", b"watch_code"))
    if seq is None:
        raise TableGone
    if not (seq.isdigit() and code and watch_code):
        raise DamagedTable("the table lacks its seq or a code")
    if (table := decode_table(fields)).closed:
        raise TableGone
    return StoredTable(int(seq), table, Codes(code.decode(), watch_code.decode()))


async def read_version(database: Database, table_id: str) -> tuple[bytes | None, ...]:
    """What differs after each of a table's commits and merges, even if the store has gone back between."""
    [[epoch], [seq]], [club] = await asyncio.gather(
        database.call_all([("MGET", keys.EPOCH), ("HMGET", keys.TABLE % table_id, "seq")]),
        database.call_each([("HGET", keys.CLUB % table_id, "version")]),
    )
    return epoch, seq, club


async def drop_closed_table(database: Database, table_id: str) -> None:
    """Remove what is left of a table once its closing is stored, without waiting for that to expire."""
    await database.call("DEL", keys.TABLE % table_id, keys.CHAT % table_id)


async def table_names(database: Database, ids: Collection[str]) -> dict[str, str]:
    """The names of those of these tables that have not expired."""
    names = await database.call_each([("HGET", keys.TABLE % each, "name") for each in ids])
    return {each: name.decode() for each, name in zip(ids, names, strict=True) if name is not None}


async def list_tables(database: Database, player: str) -> list[KnownTable]:
    """Where a player sits, and then the tables that they last opened or sat at."""
    return list((await own_tables(database, player)).values())


async def own_tables(database: Database, player: str) -> dict[str, KnownTable]:
    """The same, by id."""
    held, recent = await database.call_all(
        [
            ("HGETALL", keys.HOLDINGS % player),
            ("ZRANGE", keys.RECENT_TABLES % player, 0, -1, "REV", "WITHSCORES"),
        ]
    )
    holdings, joined_at = pairs(held), pairs(recent)
    ids = sorted(dict.fromkeys([*joined_at, *holdings]), key=lambda table_id: table_id not in holdings)
    found = await _code_name_and(database, ids, "invited_at", "owned_by")
    return {
        each.decode(): KnownTable(
            code.decode(),
            name.decode(),
            chips=read_holding(holdings[each]).chips if each in holdings else None,
            owned=owned_by == player.encode(),
        )
        for each, (code, name, invited_at, owned_by) in found.items()
        # Someone who was last there before the invite was replaced does not learn the new one here.
        if int(joined_at.get(each, 0)) >= int(invited_at or 0)
    }


async def listed_tables(database: Database, now: int) -> list[ListedTable]:
    """The tables that their hosts have put on the home page, the latest in use first."""
    ids = await database.call("ZRANGE", keys.LISTED, "+inf", now - KEEP.listed_ms, "BYSCORE", "REV")
    found, listed = await _code_name_and(database, ids, "seated", "people", "locked", "seats"), []
    for each, (code, name, *numbers) in found.items():
        with skipping_damage(keys.TABLE % each.decode(), database.on_damage):
            seated, people, locked, seats = map(int, numbers)
            listed.append(ListedTable(code.decode(), name.decode(), seated, people, bool(locked), seats))
    return listed


async def _code_name_and(database: Database, ids: list[bytes], *fields: str) -> dict[bytes, list[Any]]:
    # A damaged table is left out like one that has expired, so that the rest are still listed.
    reads = [("HMGET", keys.TABLE % each.decode(), "code", "name", *fields) for each in ids]
    found = zip(ids, await database.call_each(reads), strict=True)
    return {each: values for each, values in found if values and values[0] and values[1]}
