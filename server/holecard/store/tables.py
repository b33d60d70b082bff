"""Creating, finding and reading tables."""

import secrets

import msgspec

from holecard.store import keys
from holecard.store.commit import read_holding
from holecard.store.database import Database
from holecard.store.encoding import decode_table, encode_table
from holecard.store.ownership import TableGone
from holecard.store.retention import KEEP
from holecard.table import Table

# Without 0, O, 1, I and L, which people misread to each other.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6
WATCH_CODE_LENGTH = 8


class Codes(msgspec.Struct, frozen=True):
    """The invite, and the code that only watches."""

    code: str
    watch_code: str


class Access(msgspec.Struct, frozen=True):
    """What a code opens."""

    table_id: str
    watch_only: bool


class StoredTable(msgspec.Struct):
    """A table as of its last commit."""

    seq: int
    table: Table
    codes: Codes


class ListedTable(msgspec.Struct):
    """One of a player's tables; `chips` is `None` where they have no seat."""

    code: str
    name: str
    chips: int | None


async def create_table(database: Database, table: Table, now: int) -> Codes:
    """Store an empty table under a private id and two fresh codes."""
    plan = {"table": secrets.token_hex(8), "name": table.name, "host": table.host, "now": now, "keep": KEEP}
    while True:
        codes = Codes(_random_code(CODE_LENGTH), _random_code(WATCH_CODE_LENGTH))
        encoded_plan = msgspec.json.encode(plan | msgspec.structs.asdict(codes))
        if await database.run("create_table", encoded_plan, encode_table(table)):
            return codes


async def find_table(database: Database, code: str) -> Access | None:
    """The table behind either code, in any letter case."""
    if not (code.isascii() and code.isalnum() and len(code) in (CODE_LENGTH, WATCH_CODE_LENGTH)):
        return None
    target = await database.call("GET", keys.CODE % code.upper())
    if target is None:
        return None
    right, table_id = target.decode().split(":")
    return Access(table_id, watch_only=right == "watch")


async def read_table(database: Database, table_id: str) -> StoredTable:
    """A table's last commit. Raises `TableGone` or `DamagedTable`."""
    fields = ("seq", "state", "code", "watch_code")
    seq, state, code, watch_code = await database.call("HMGET", keys.TABLE % table_id, *fields)
    if seq is None:
        raise TableGone
    return StoredTable(int(seq), decode_table(state), Codes(code.decode(), watch_code.decode()))


async def list_tables(database: Database, player: str) -> list[ListedTable]:
    """Where a player sits, and then the tables that they last opened or sat at."""
    holdings, recent = await database.call_all(
        [("HGETALL", keys.HOLDINGS % player), ("ZRANGE", keys.RECENT_TABLES % player, 0, -1, "REV")]
    )
    ids = sorted(dict.fromkeys([*recent, *holdings]), key=lambda table_id: table_id not in holdings)
    found = await database.call_all([("HMGET", keys.TABLE % each.decode(), "code", "name") for each in ids])
    return [
        ListedTable(
            code.decode(), name.decode(), read_holding(holdings[each]).chips if each in holdings else None
        )
        for each, (code, name) in zip(ids, found, strict=True)
        if code is not None
    ]


def _random_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))
