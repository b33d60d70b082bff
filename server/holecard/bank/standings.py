"""Who is up and who is down at a table: tonight, and for all time."""

from collections import Counter

import msgspec

from holecard.store.books import Ledger, read_ledgers
from holecard.store.database import Database
from holecard.table.changes import REFILL

_MOST_ROWS = 200


class Standing(msgspec.Struct):
    """One player's totals. `net` is what they have won from the house, so buying in does not move it."""

    player: str
    name: str
    net: int
    bought_in: int
    refills: int
    rounds: int
    blackjacks: int
    best_round: int


class Period(msgspec.Struct):
    """A stretch of play, with its players from the biggest winner down."""

    rounds: int
    house: int
    players: list[Standing]


class Standings(msgspec.Struct):
    """`night` is the latest one, from `night_began` to `last_played`."""

    night: Period
    all_time: Period
    night_began: int | None
    last_played: int | None


async def standings(database: Database, table_id: str) -> Standings:
    """A table's standings as of its last commit."""
    night, all_time, began, last = await read_ledgers(database, table_id)
    return Standings(_period(night, all_time.names), _period(all_time, all_time.names), began, last)


def _period(ledger: Ledger, names: dict[str, str]) -> Period:
    rows = [_standing(player, names.get(player, "?"), totals) for player, totals in ledger.totals.items()]
    rows.sort(key=lambda row: (-row.net, -row.rounds, row.player))
    return Period(ledger.rounds, -sum(row.net for row in rows), rows[:_MOST_ROWS])


def _standing(player: str, name: str, totals: Counter[str]) -> Standing:
    return Standing(
        player,
        name,
        net=totals["round"],
        bought_in=totals["buy_in"],
        refills=totals["refill"] // REFILL,
        rounds=totals["rounds"],
        blackjacks=totals["blackjacks"],
        best_round=totals["best"],
    )
