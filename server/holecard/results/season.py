"""A table's season: points for the places in its contests, since the host last began one."""

from collections import Counter, defaultdict

import msgspec

from holecard.results.summary import Named, Summary
from holecard.store import keys
from holecard.store.batches import in_batches
from holecard.store.commits.plan import Plan, Statistic
from holecard.store.errors import StoreFault
from holecard.store.history.running_totals import ITEMS_A_BATCH, read_names
from holecard.store.players.accounts import avatars_of
from holecard.store.redis.database import Database
from holecard.table import Table
from holecard.table.state.avatar import Avatar
from holecard.table.state.places import ranked

# For first place, second and so on. Everyone further down gets the last, for coming.
POINTS = (10, 7, 5, 3, 2, 1)
_MOST_ROWS = 200
_TOTALS = ("played", "wins", "points")


class SeasonRow(Named):
    """Places go by `points`, and then by `wins`."""

    place: int
    played: int
    wins: int
    points: int


class Season(msgspec.Struct):
    """Season `number`, of those up to the `latest`, and the `points` that each place earns."""

    number: int
    latest: int
    contests: int
    points: tuple[int, ...]
    players: list[SeasonRow]
    avatars: dict[str, Avatar]


def plan_points(plan: Plan, contest: Summary, table: Table) -> None:
    """Add a finished contest to its table's season."""
    key, season = keys.SEASONS % contest.table_id, table.season
    plan.statistics.append(Statistic(key, f"{season}::contests", 1))
    for each in contest.places:
        earned = 1, int(each.place == 1), POINTS[min(each.place, len(POINTS)) - 1]
        for total, amount in zip(_TOTALS, earned, strict=True):
            plan.statistics.append(Statistic(key, f"{season}:{each.player}:{total}", amount))


async def read_season(database: Database, table_id: str, number: int, latest: int) -> Season:
    """One season's table, best first."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    async for batch in in_batches(await database.call("HGETALL", keys.SEASONS % table_id), ITEMS_A_BATCH):
        for field, value in zip(batch[::2], batch[1::2], strict=True):
            try:
                season, player, total = field.decode().split(":")
                if int(season) == number:
                    totals[player][total] = int(value)
            except ValueError:
                database.on_damage(
                    StoreFault(f"The field {field!r} of {keys.SEASONS % table_id} cannot be read")
                )
    contests = totals.pop("", Counter())["contests"]
    best = ranked(sorted(totals), lambda player: (totals[player]["points"], totals[player]["wins"]))[
        :_MOST_ROWS
    ]
    players = [player for _, player in best]
    names = await read_names(database, table_id, players)
    rows = [
        SeasonRow(player, names.get(player, "?"), place, *(totals[player][each] for each in _TOTALS))
        for place, player in best
    ]
    return Season(number, latest, contests, POINTS, rows, await avatars_of(database, players))
