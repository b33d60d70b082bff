"""Who is up and who is down at a table: tonight, and for all time."""

from collections import Counter

import msgspec
from msgspec.structs import replace

from holecard.store.batches import in_batches
from holecard.store.history.running_totals import Ledger, on_table, read_ledgers
from holecard.store.players.accounts import avatars_of
from holecard.store.redis.database import Database
from holecard.store.tables.merges import Merges
from holecard.table.state.avatar import Avatar
from holecard.table.state.changes import REFILL
from holecard.table.state.places import ranked

_ROWS_A_BATCH = 500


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

    def ranked(self) -> list[tuple[int, Standing]]:
        """Those who have played a round, each after their place."""
        return ranked((row for row in self.players if row.rounds), lambda row: row.net)


class Standings(msgspec.Struct):
    """`night` is the latest one, from `night_began` to `last_played`."""

    night: Period
    all_time: Period
    night_began: int | None
    last_played: int | None
    avatars: dict[str, Avatar] = {}
    night_is_over: bool = False


class NightPlace(msgspec.Struct):
    """Where a player stands tonight. Those with the same `net` share a `place`."""

    player: str
    name: str
    place: int
    net: int


class NightPlaces(msgspec.Struct):
    """The `players` who have played a round in the latest night, best first, after its `rounds`."""

    rounds: int
    players: int
    places: list[NightPlace]
    # Of the leaders, whose seats a large party's page may not be shown.
    avatars: dict[str, Avatar] = {}


def night_places(night: Period) -> NightPlaces:
    """The little of the standings that every phone at a party wants after each round."""
    places = [NightPlace(row.player, row.name, place, row.net) for place, row in night.ranked()]
    return NightPlaces(night.rounds, len(places), places)


async def page_of_standings(database: Database, whole: Standings, rows: slice) -> Standings:
    """Some rows of each period, with their avatars. The totals are still everyone's."""
    night, all_time = (
        replace(period, players=period.players[rows]) for period in (whole.night, whole.all_time)
    )
    avatars = await avatars_of(database, (row.player for row in [*night.players, *all_time.players]))
    return replace(whole, night=night, all_time=all_time, avatars=avatars)


async def standings(database: Database, table_id: str, merges: Merges | None = None) -> Standings:
    """A table's standings as of its last commit, with every row. Those that `merges` joins share one."""
    night, all_time, began, last = await read_ledgers(database, table_id)
    nothing: Counter[str] = Counter()
    async for batch in in_batches(list(all_time.totals.items()), _ROWS_A_BATCH):
        for player, totals in batch:
            # Chips that were on the table when the night began, as after an outage, count as bought for it.
            if carried := on_table(totals) - on_table(night.totals.get(player, nothing)):
                night.totals[player]["buy_in"] += carried
    if merges:
        for ledger in (night, all_time):
            add_up_merged(ledger, merges)
    return Standings(
        await _period(night, all_time.names), await _period(all_time, all_time.names), began, last
    )


def add_up_merged(ledger: Ledger, merges: Merges) -> None:
    """Move each merged player's totals to those of the player that they count as."""
    for player in merges.into:
        if totals := ledger.totals.pop(player, None):
            together = ledger.totals[merges.counts_as(player)]
            best = max(together["best"], totals["best"])
            together.update(totals)
            together["best"] = best


async def _period(ledger: Ledger, names: dict[str, str]) -> Period:
    rows = [
        _standing(player, names.get(player, "?"), totals)
        async for batch in in_batches(list(ledger.totals.items()), _ROWS_A_BATCH)
        for player, totals in batch
    ]
    rows.sort(key=lambda row: (-row.net, -row.rounds, row.player))
    return Period(
        ledger.rounds,
        house=-sum(row.net for row in rows),
        bought_in=sum(row.bought_in for row in rows),
        cashed_out=sum(row.cashed_out for row in rows),
        on_table=sum(row.on_table for row in rows),
        players=rows,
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
