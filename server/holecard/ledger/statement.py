"""A player's own bankroll, movement by movement."""

import msgspec

from holecard.store.players.accounts import read_movements
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import table_names


class Entry(msgspec.Struct):
    """`amount` is what the bankroll gained, and `bankroll` what it then stood at."""

    at: int
    kind: str
    amount: int
    bankroll: int
    table: str | None


class Statement(msgspec.Struct):
    """The movements that are kept, newest first, and the bankroll before the oldest of them."""

    bankroll: int
    movements: list[Entry]
    opening: int


async def statement(database: Database, player: str) -> Statement:
    """A player's statement. A table that has expired has no name."""
    bankroll, movements = await read_movements(database, player)
    names = await table_names(database, {movement.table for movement in movements})
    entries, balance = [], bankroll
    for movement in movements:
        gained = -movement.amount if movement.kind == "buy_in" else movement.amount
        entries.append(Entry(movement.at, movement.kind, gained, balance, names.get(movement.table)))
        balance -= gained
    return Statement(bankroll, entries, opening=balance)
