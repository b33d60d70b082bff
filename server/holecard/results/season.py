"""A table's season: points for the places in its contests, since the owner last began one."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec

from holecard.refusal import Refusal
from holecard.results.summary import Headline, Named, Summary
from holecard.store import keys
from holecard.store.batches import in_batches
from holecard.store.commits.plan import Plan, Statistic
from holecard.store.errors import StoreFault, skipping_damage
from holecard.store.history.kept_results import read_headlines, read_result
from holecard.store.history.running_totals import ITEMS_A_BATCH, read_names
from holecard.store.players.accounts import avatars_of
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.table import Table
from holecard.table.state.avatar import Avatar
from holecard.table.state.places import ranked

# For first place, second and so on. Everyone further down gets the last, for coming.
POINTS = (10, 7, 5, 3, 2, 1)
_MOST_ROWS = 200
_TOTALS = ("played", "wins", "points")
# With a result's id, a total of 1 while it is struck. Its points stay stored, and are taken off when read.
_STRUCK = "struck-"

# By player, and under "" the season's own.
_Totals = dict[str, Counter[str]]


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


def _earned(contest: Summary) -> Iterator[tuple[str, str, int]]:
    """What a contest adds to its season: a player, one of their totals, and the amount."""
    if scorers := contest.scorers():
        yield "", "contests", 1
    for place, each in ranked(scorers, lambda each: -each.place):
        for total, amount in zip(
            _TOTALS, (1, int(place == 1), POINTS[min(place, len(POINTS)) - 1]), strict=True
        ):
            yield each.player, total, amount


def plan_points(plan: Plan, contest: Summary, table: Table) -> None:
    """Add a finished contest to its table's season."""
    key = keys.SEASONS % contest.table_id
    for player, total, amount in _earned(contest):
        plan.statistics.append(Statistic(key, f"{contest.season}:{player}:{total}", amount))


async def strike(database: Database, table_id: str, result_id: str, struck: bool) -> None:
    """Take a contest's points out of its season, or put them back. Raises `Refusal`."""
    contest = await _read_summary(database, result_id)
    if not contest or contest.table_id != table_id:
        raise Refusal("no_such_result", "This table has no such result.")
    counts = contest.kind == "contest" and contest.scorers()
    if not (season := counts and (contest.season or await _season_by_counting(database, contest))):
        raise Refusal("bad_contest", "That result is in no season.", "not_in_season")
    key, field = keys.SEASONS % table_id, f"{season}::{_STRUCK}{result_id}"
    await database.call_all([("HSET", key, field, 1) if struck else ("HDEL", key, field)])


async def struck_results(database: Database, table_id: str) -> list[str]:
    """The ids of the results that are struck, in any season."""
    return [
        each for totals in (await _read_totals(database, table_id)).values() for each in _struck_in(totals)
    ]


def _struck_in(totals: _Totals) -> list[str]:
    return sorted(total.removeprefix(_STRUCK) for total in totals[""] if total.startswith(_STRUCK))


async def _season_by_counting(database: Database, contest: Summary) -> int:
    """Format 3 stored no season with a result. But the results are in order, and each season has a count."""
    stored = await read_headlines(database, contest.table_id, None, KEEP.listed_results)
    listed = [msgspec.json.decode(each, type=Headline) for each in stored]
    counted = [each.id for each in listed if each.kind == "contest" and not each.uncounted]
    for season, totals in sorted((await _read_totals(database, contest.table_id)).items(), reverse=True):
        if contest.id in counted[: totals[""]["contests"]]:
            return season
        del counted[: totals[""]["contests"]]
    return 0


async def _read_summary(database: Database, result_id: str) -> Summary | None:
    stored = (await read_result(database, result_id)).get("summary")
    return msgspec.json.decode(stored, type=Summary) if stored else None


async def _read_totals(database: Database, table_id: str) -> dict[int, _Totals]:
    seasons: dict[int, _Totals] = defaultdict(lambda: defaultdict(Counter))
    async for batch in in_batches(await database.call("HGETALL", keys.SEASONS % table_id), ITEMS_A_BATCH):
        for field, value in zip(batch[::2], batch[1::2], strict=True):
            try:
                season, player, total = field.decode().split(":")
                seasons[int(season)][player][total] = int(value)
            except ValueError:
                database.on_damage(
                    StoreFault(f"The field {field!r} of {keys.SEASONS % table_id} cannot be read")
                )
    return seasons


async def read_season(database: Database, table_id: str, number: int, latest: int) -> Season:
    """One season's table, best first."""
    totals = (await _read_totals(database, table_id))[number]
    for result_id in _struck_in(totals):
        with skipping_damage(f"Result {result_id}", database.on_damage):
            contest = await _read_summary(database, result_id)
            for player, total, amount in _earned(contest) if contest else ():
                totals[player][total] -= amount
    contests = totals.pop("", Counter())["contests"]
    scorers = sorted(player for player in totals if any(totals[player].values()))
    best = ranked(scorers, lambda player: (totals[player]["points"], totals[player]["wins"]))[:_MOST_ROWS]
    players = [player for _, player in best]
    names = await read_names(database, table_id, players)
    rows = [
        SeasonRow(player, names.get(player, "?"), place, *(totals[player][each] for each in _TOTALS))
        for place, player in best
    ]
    return Season(number, latest, contests, POINTS, rows, await avatars_of(database, players))
