"""A table's season: points for the places in its contests, since the owner last began one."""

from collections import Counter, defaultdict

import msgspec

from holecard.refusal import Refusal
from holecard.results.summary import Headline, Summary
from holecard.store import keys
from holecard.store.batches import in_batches
from holecard.store.commits.plan import Plan, Statistic
from holecard.store.errors import StoreFault
from holecard.store.history.kept_results import read_headlines, read_result
from holecard.store.history.running_totals import ITEMS_A_BATCH
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.table import Table
from holecard.table.state.places import ranked

# For first place, second and so on. Everyone further down gets the last, for coming.
POINTS = (10, 7, 5, 3, 2, 1)
# With a result's id, a total of 1 while it is struck. Its points stay stored, and are taken off when read.
_STRUCK = "struck-"

# By player, and under "" the season's own.
SeasonTotals = dict[str, Counter[str]]


def places_for_points(contest: Summary) -> dict[str, int]:
    """The place among themselves of each who scores in a contest, best first."""
    return {each.player: place for place, each in ranked(contest.scorers(), lambda each: -each.place)}


def earned_by(place: int) -> Counter[str]:
    """What a place adds to a player's totals."""
    return Counter(played=1, wins=int(place == 1), points=POINTS[min(place, len(POINTS)) - 1])


def plan_points(plan: Plan, contest: Summary, table: Table) -> None:
    """Add a finished contest to its table's season."""
    key = keys.SEASONS % contest.table_id
    if places := places_for_points(contest):
        plan.statistics.append(Statistic(key, f"{contest.season}::contests", 1))
    for player, place in places.items():
        for total, amount in earned_by(place).items():
            plan.statistics.append(Statistic(key, f"{contest.season}:{player}:{total}", amount))


class ResultSeasons:
    """Finds the seasons of one table's results."""

    def __init__(self, database: Database, table_id: str) -> None:
        self._database, self._table_id = database, table_id
        self._counted: dict[str, int] | None = None

    async def of(self, result: Summary) -> int:
        """The season that a result counts in, or 0 for none."""
        if result.kind != "contest" or not result.scorers():
            return 0
        if result.season:
            return result.season
        if self._counted is None:
            self._counted = await _seasons_by_counting(self._database, self._table_id)
        return self._counted.get(result.id, 0)


async def season_counting(database: Database, table_id: str, result_id: str) -> int:
    """The season in which one of a table's contests counts. Raises `Refusal`."""
    contest = await read_summary(database, result_id)
    if not contest or contest.table_id != table_id:
        raise Refusal("no_such_result", "This table has no such result.")
    if not (season := await ResultSeasons(database, table_id).of(contest)):
        raise Refusal("bad_contest", "That result is in no season.", "not_in_season")
    return season


async def strike(database: Database, table_id: str, season: int, result_id: str, struck: bool) -> None:
    """Take a contest's points out of its season, or put them back."""
    key, field = keys.SEASONS % table_id, f"{season}::{_STRUCK}{result_id}"
    await database.call_all([("HSET", key, field, 1) if struck else ("HDEL", key, field)])


async def struck_results(database: Database, table_id: str) -> list[str]:
    """The ids of the results that are struck, in any season."""
    return [each for totals in (await read_totals(database, table_id)).values() for each in struck_in(totals)]


def struck_in(totals: SeasonTotals) -> list[str]:
    """The ids of the results that are struck from one season."""
    return sorted(total.removeprefix(_STRUCK) for total in totals[""] if total.startswith(_STRUCK))


async def _seasons_by_counting(database: Database, table_id: str) -> dict[str, int]:
    """Format 3 stored no season with a result. But the results are in order, and each season has a count."""
    stored = await read_headlines(database, table_id, None, KEEP.listed_results)
    listed = [msgspec.json.decode(each, type=Headline) for each in stored]
    counted = [each.id for each in listed if each.kind == "contest" and not each.uncounted]
    seasons: dict[str, int] = {}
    for season, totals in sorted((await read_totals(database, table_id)).items(), reverse=True):
        seasons |= dict.fromkeys(counted[len(seasons) :][: totals[""]["contests"]], season)
    return seasons


async def read_summary(database: Database, result_id: str) -> Summary | None:
    """A result, if it is kept."""
    stored = (await read_result(database, result_id)).get("summary")
    return msgspec.json.decode(stored, type=Summary) if stored else None


async def read_totals(database: Database, table_id: str) -> dict[int, SeasonTotals]:
    """Each season's as they are stored: with what is struck, and before any merge."""
    seasons: dict[int, SeasonTotals] = defaultdict(lambda: defaultdict(Counter))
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
