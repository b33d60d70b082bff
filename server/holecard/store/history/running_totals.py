"""The running totals that every commit keeps. Each read is atomic, so it holds while play goes on."""

from collections import Counter, defaultdict
from collections.abc import Collection

import msgspec

from holecard.store import keys
from holecard.store.batches import in_batches
from holecard.store.errors import StoreFault
from holecard.store.formats.table_encoding import decode_table
from holecard.store.players.holdings import read_holding
from holecard.store.redis.connections import pairs
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.table import Holding, Table

# Of fields and values in turn, and so even.
ITEMS_A_BATCH = 6_000


class Ledger(msgspec.Struct):
    """A table's count of rounds, and each player's name and totals by kind of movement."""

    rounds: int
    names: dict[str, str]
    totals: dict[str, Counter[str]]


class NightSpan(msgspec.Struct):
    """The latest night. Its `rounds` lie, among any contests', from `first_round` to `last_round`.

    `last_played` is 0 once the host has ended it.
    """

    began: int
    last_played: int
    rounds: int
    first_round: int
    last_round: int

    def is_over(self, now: int) -> bool:
        """Whether it is no longer tonight: the host has ended it, or it has lain unplayed for too long."""
        return self.began > 0 and self.last_played <= now - KEEP.night_gap_ms


class TableBooks(msgspec.Struct):
    """A table, its totals for each player by kind of movement, and those players' own view of it."""

    table: Table
    house: int
    ledger: dict[str, Counter[str]]
    holdings: dict[str, Holding]
    missing_players: list[str]


class PlayerBooks(msgspec.Struct):
    """A player's totals, their chips by table, and those of the tables that do not know them."""

    bankroll: int
    granted: int
    net: int
    refills: int
    holdings: dict[str, Holding]
    missing_tables: list[str]
    deleted: bool


def on_table(totals: Counter[str]) -> int:
    """The chips that a player's totals in a ledger leave at the table."""
    return totals["buy_in"] + totals["round"] - totals["cash_out"]


async def read_table_books(database: Database, table_id: str) -> TableBooks | None:
    """`None` if the table has expired. Raises `ValueError` or `TypeError` if what is stored is unreadable."""
    flat, fields, accounts = await database.run("books_of_table", table_id)
    if not (stored := pairs(flat)).keys() & {b"state", b"house"}:
        return None
    return TableBooks(
        decode_table(stored),
        int(stored.get(b"house", b"")),
        (await _read_ledger(database, fields)).totals,
        holdings={player.decode(): read_holding(held) for player, _, held in accounts if held},
        missing_players=[player.decode() for player, exists, _ in accounts if not exists],
    )


async def read_player_books(database: Database, player: str) -> PlayerBooks:
    """Raises `ValueError` or `TypeError` if what is stored is unreadable."""
    totals, holdings, deleted = await database.run("books_of_player", player)
    bankroll, granted, net, refills = map(int, totals)
    by_table = {table_id.decode(): read_holding(held) for table_id, held, _ in holdings}
    missing = [table_id.decode() for table_id, _, known in holdings if not known]
    return PlayerBooks(bankroll, granted, net, refills, by_table, missing, bool(deleted))


async def read_ledgers(database: Database, table_id: str) -> tuple[Ledger, Ledger, int | None, int | None]:
    """The latest night's ledger, that of all time, and when the night began and was last played."""
    night, all_time, (began, last, ended) = await database.call_all(
        [
            ("HGETALL", keys.NIGHT % table_id),
            ("HGETALL", keys.LEDGER % table_id),
            ("HMGET", keys.TABLE % table_id, "night_began", "last_played", "night_ended"),
        ],
        atomic=True,
    )
    last = ended if last == b"0" else last
    ledgers = await _read_ledger(database, night), await _read_ledger(database, all_time)
    return *ledgers, began and int(began), last and int(last)


async def read_night_span(database: Database, table_id: str) -> NightSpan:
    """When the latest night was, by the clock and in the table's rounds."""
    own = ("HMGET", keys.TABLE % table_id, "night_began", "last_played", "night_from", "rounds")
    fields, tonight = await database.call_all([own, ("HGET", keys.NIGHT % table_id, "rounds")], atomic=True)
    began, last_played, first, last, rounds = (int(each or 0) for each in (*fields, tonight))
    return NightSpan(began, last_played, rounds, max(first, 1), last)


async def read_names(database: Database, table_id: str, players: Collection[str]) -> dict[str, str]:
    """What a table now calls these players."""
    fields = [f"{player}:name" for player in players]
    names = await database.call("HMGET", keys.LEDGER % table_id, *fields) if fields else []
    return {player: name.decode() for player, name in zip(players, names, strict=True) if name}


async def _read_ledger(database: Database, flat: list[bytes]) -> Ledger:
    ledger = Ledger(0, {}, defaultdict(Counter))
    async for batch in in_batches(flat, ITEMS_A_BATCH):
        for field, value in zip(batch[::2], batch[1::2], strict=True):
            try:
                if field == b"rounds":
                    ledger.rounds = int(value)
                    continue
                player, total = field.decode().split(":")
                if total == "name":
                    ledger.names[player] = value.decode()
                else:
                    ledger.totals[player][total] = int(value)
            except ValueError:
                database.on_damage(StoreFault(f"The field {field!r} of a ledger cannot be read"))
    return ledger
