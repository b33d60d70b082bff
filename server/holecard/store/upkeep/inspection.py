"""Reading everything that is stored, a little at a time, to name each value that is damaged."""

import re
from collections.abc import Callable, Mapping
from functools import partial

import msgspec

from holecard.store import keys
from holecard.store.errors import OnDamage, StoreFault, skipping_damage
from holecard.store.history.past_rounds import decode_round
from holecard.store.players.accounts import StoredMovement
from holecard.store.players.holdings import read_holding
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database
from holecard.store.tables.chat import ChatLine
from holecard.store.upkeep.key_types import TYPES
from holecard.table.state.avatar import Avatar
from holecard.table.state.shoe_seed import RetiredShoe

# Raises `ValueError` for a damaged value.
Reader = Callable[[bytes], object]
# A reader for each field of a hash that matches an expression. The first that matches counts.
FieldReaders = Mapping[str, Reader]

_ENTRIES_A_READ = 20
_FIELDS_A_READ = 500


def json_of(kind: object) -> Reader:
    """The reader of a value that is stored as JSON."""
    return partial(msgspec.json.decode, type=kind)


def _read_code(stored: bytes) -> None:
    if not re.fullmatch(rb"(play|retired):\w+:\d+|(watch|closed):\w+", stored):
        raise ValueError("it names no table")


_TOTALS: FieldReaders = {r"[^:]+:name": bytes.decode, r"[^:]+:[^:]+|rounds": int}
_TABLE_NUMBERS = "seq|seats|seated|people|locked|listed|house|chat|rounds|shoes|doubt|last_played|invited_at"

_VALUES: dict[str, Reader] = {
    keys.CHAT: json_of(ChatLine),
    keys.CODE: _read_code,
    keys.EPOCH: int,
    keys.MOVEMENTS: json_of(StoredMovement),
    keys.ROUNDS: decode_round,
    keys.SHOES: json_of(RetiredShoe),
}
_FIELDS: dict[str, FieldReaders] = {
    keys.HOLDINGS: {".*": read_holding},
    keys.LEDGER: _TOTALS,
    keys.NIGHT: _TOTALS,
    keys.PLAYER: {
        "bankroll|granted|net|refills|version": int,
        "avatar": json_of(Avatar),
        "name": bytes.decode,
        ".*": bytes,
    },
    keys.SEASONS: {r"\d+:[^:]*:[^:]+": int},
    keys.TABLE: {f"{_TABLE_NUMBERS}|night_(began|from|ended)": int, ".*": bytes.decode},
}


async def inspect_store(
    database: Database, more_fields: Mapping[str, FieldReaders], on_damage: OnDamage
) -> None:
    """Tell of each damaged value, also of those that a worker has moved out of the way."""
    for name in await database.ids("holecard:%s"):
        key = f"holecard:{name}"
        kind = key if key in TYPES else f"{key.rpartition(':')[0]}:%s"
        if key.startswith(keys.DAMAGED.partition("%")[0]):
            message = f"{key} holds a damaged value that was replaced. Delete it once you have looked"
            on_damage(StoreFault(message))
        elif kind in TYPES:
            with skipping_damage(key, on_damage):
                if (found := (await database.call("TYPE", key)).decode()) not in (TYPES[kind], "none"):
                    raise StoreFault(f"it is a {found}, not a {TYPES[kind]}")
                read = _VALUES.get(kind, bytes.decode)
                if found == "hash" and (readers := more_fields.get(kind) or _FIELDS.get(kind)):
                    await _inspect_fields(database, key, readers, on_damage)
                elif found == "list":
                    await _inspect_entries(database, key, read, on_damage)
                elif found == "string" and (value := await database.call("GET", key)) is not None:
                    read(value)


async def _inspect_fields(database: Database, key: str, readers: FieldReaders, on_damage: OnDamage) -> None:
    cursor = None
    while cursor != b"0":
        cursor, flat = await database.call("HSCAN", key, cursor or 0, "COUNT", _FIELDS_A_READ)
        for name, value in pairs(flat).items():
            field = name.decode()
            with skipping_damage(f"The field {field} of {key}", on_damage):
                read = next((read for form, read in readers.items() if re.fullmatch(form, field)), None)
                if read is None:
                    raise ValueError("no such field belongs there")
                read(value)


async def _inspect_entries(database: Database, key: str, read: Reader, on_damage: OnDamage) -> None:
    for start in range(0, await database.call("LLEN", key), _ENTRIES_A_READ):
        entries = await database.call("LRANGE", key, start, start + _ENTRIES_A_READ - 1)
        for index, entry in enumerate(entries, start):
            with skipping_damage(f"The entry at index {index} of {key}", on_damage):
                read(entry)
