"""Who is up and who is down at a table: tonight, and for all time."""

from collections import Counter

import msgspec

from holecard.store.redis.database import Database
from holecard.store.running_totals import Ledger, on_table, read_ledgers
from holecard.table.changes import REFILL
from holecard.table.places import places_of

_MOST_ROWS = 200


class Standing(msgspec.Struct):
    """One player's totals. `net` is what they have won from the house, so buying in does not move it.

    `cashed_out + on_table - bought_in` is always `net`.
    """

    player: str
    name: str
    net: int
    bought_in: int
    cashed_out: int
    on_table: int
    refills: int
    rounds: int
    blackjacks: int
    best_round: int


class Period(msgspec.Struct):
    """A stretch of play, with its players from the biggest winner down."""

    rounds: int
    house: int
    bought_in: int
    cashed_out: int
    on_table: int
    players: list[Standing]


class Standings(msgspec.Struct):
    """`night` is the latest one, from `night_began` to `last_played`."""

    night: Period
    all_time: Period
    night_began: int | None
    last_played: int | None


class NightPlace(msgspec.Struct):
    """Where a player stands tonight. Those with the same `net` share a `place`."""

    player: str
    name: str
    place: int
    net: int


class NightPlaces(msgspec.Struct):
    """All of the latest night's players, best first, after its `rounds`."""

    rounds: int
    places: list[NightPlace]


async def night_places(database: Database, table_id: str) -> NightPlaces:
    """The little of the standings that every phone at a party wants after each round."""
    night = (await standings(database, table_id, most=None)).night
    ranked = zip(night.players, places_of(row.net for row in night.players), strict=True)
    return NightPlaces(
        night.rounds, [NightPlace(row.player, row.name, place, row.net) for row, place in ranked]
    )


async def standings(database: Database, table_id: str, most: int | None = _MOST_ROWS) -> Standings:
    """A table's standings as of its last commit, with at most so many rows a period."""
    night, all_time, began, last = await read_ledgers(database, table_id)
    for player, totals in all_time.totals.items():
        # Chips that were on the table when the night began, as after an outage, count as bought for it.
        if carried := on_table(totals) - on_table(night.totals.get(player, Counter())):
            night.totals[player]["buy_in"] += carried
    return Standings(
        _period(night, all_time.names, most), _period(all_time, all_time.names, most), began, last
    )


def _period(ledger: Ledger, names: dict[str, str], most: int | None) -> Period:
    rows = [_standing(player, names.get(player, "?"), totals) for player, totals in ledger.totals.items()]
    rows.sort(key=lambda row: (-row.net, -row.rounds, row.player))
    return Period(
        ledger.rounds,
        house=-sum(row.net for row in rows),
        bought_in=sum(row.bought_in for row in rows),
        cashed_out=sum(row.cashed_out for row in rows),
        on_table=sum(row.on_table for row in rows),
        players=rows[:most],
    )


def _standing(player: str, name: str, totals: Counter[str]) -> Standing:
    return Standing(
        player,
        name,
        net=totals["round"],
        bought_in=totals["buy_in"],
        cashed_out=totals["cash_out"],
        on_table=on_table(totals),
        refills=totals["refill"] // REFILL,
        rounds=totals["rounds"],
        blackjacks=totals["blackjacks"],
        best_round=totals["best"],
    )
