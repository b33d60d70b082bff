"""Reading everything that is stored, a little at a time, to name each value that is damaged."""

import re
from collections.abc import AsyncIterator, Callable, Mapping
from functools import partial

import msgspec

from holecard.store import keys
from holecard.store.errors import OnDamage, StoreFault, skipping_damage
from holecard.store.history.past_rounds import decode_round
from holecard.store.players.accounts import StoredMovement
from holecard.store.players.holdings import read_holding
from holecard.store.redis.database import Database, pairs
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
    kept = keys.DAMAGED.partition("%")[0]
    for name in await database.ids("holecard:%s"):
        key = f"holecard:{name}"
        if key.startswith(kept):
            on_damage(
                StoreFault(f"{key} holds a damaged value that was replaced. Delete it once you have looked")
            )
        elif kind := _kind_of(key):
            with skipping_damage(key, on_damage):
                if (found := (await database.call("TYPE", key)).decode()) not in (TYPES[kind], "none"):
                    raise StoreFault(f"it is a {found}, not a {TYPES[kind]}")
                if found == "hash" and (readers := more_fields.get(kind) or _FIELDS.get(kind)):
                    await _inspect_fields(database, key, readers, on_damage)
                else:
                    async for what, value in _values_of(database, key, found):
                        with skipping_damage(what, on_damage):
                            _VALUES.get(kind, bytes.decode)(value)


def _kind_of(key: str) -> str | None:
    with_id = f"{key.rpartition(':')[0]}:%s"
    return key if key in TYPES else with_id if with_id in TYPES else None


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


async def _values_of(database: Database, key: str, redis_type: str) -> AsyncIterator[tuple[str, bytes]]:
    if redis_type == "string" and (value := await database.call("GET", key)) is not None:
        yield key, value
    elif redis_type == "list":
        for start in range(0, await database.call("LLEN", key), _ENTRIES_A_READ):
            entries = await database.call("LRANGE", key, start, start + _ENTRIES_A_READ - 1)
            for index, entry in enumerate(entries, start):
                yield f"The entry at index {index} of {key}", entry
