"""A season as it is shown: its table through the merges, its champions, and its page once it has ended."""

import hashlib
import re
from collections import Counter, defaultdict

import msgspec

from holecard.club.attendance import Progress, catch_up, read_careers
from holecard.refusal import Refusal
from holecard.results.season import (
    POINTS,
    SeasonTotals,
    earned_by,
    places_for_points,
    read_summary,
    read_totals,
    struck_in,
)
from holecard.results.summary import Named
from holecard.store import keys
from holecard.store.commits.ownership import TableGone
from holecard.store.commits.table_writes import season_pages_id
from holecard.store.errors import skipping_damage
from holecard.store.history.running_totals import read_names
from holecard.store.players.accounts import avatars_of
from holecard.store.redis.database import Database
from holecard.store.tables.club_writes import write_club
from holecard.store.tables.lookup import read_table
from holecard.store.tables.merges import Merges
from holecard.store.tables.shown_names import ShownNames
from holecard.table.state.avatar import Avatar
from holecard.table.state.places import ranked

_MOST_ROWS = 200
_MOST_NAMED = 10
_PAGE_ID = re.compile(r"([0-9a-f]{16})[0-9a-f]{12}([1-9][0-9]{0,8})")


class SeasonRow(Named):
    """Places go by `points`, and then by `wins`. The last contest `gained` them so many of the points."""

    place: int
    played: int
    wins: int
    points: int
    gained: int
    # Null for someone whose first contest of the season was that one.
    place_before: int | None


class Title(msgspec.Struct):
    """Who won an ended `season`, and the id of its `page`."""

    season: int
    players: list[Named]
    page: str


class Season(msgspec.Struct, kw_only=True):
    """Season `number`, of those up to the `latest`, and the `points` that each place earns."""

    number: int
    latest: int
    contests: int
    points: tuple[int, ...]
    players: list[SeasonRow]
    avatars: dict[str, Avatar]
    # The last contest that counts in it, and who won that.
    last_result: str | None
    last_winners: list[Named]
    # Its own once it has ended. Until then, that of the latest season to have ended with any points.
    champion: Title | None
    # Until one night or one season is over.
    first_night: bool


class SeasonPage(msgspec.Struct):
    """An ended season, for anyone with its id. It holds no code."""

    table: str
    season: Season


async def read_season(database: Database, table_id: str, number: int, latest: int, now: int) -> Season:
    """One season's table, best first."""
    seasons = _Seasons(
        database,
        table_id,
        await catch_up(database, table_id),
        await Merges.at(database, table_id),
        await read_totals(database, table_id),
    )
    contests, totals = await seasons.count(number)
    best = _ranking(totals)[:_MOST_ROWS]
    last_result, last_places = await seasons.last_contest(number)
    gains = {player: earned_by(place) for player, place in last_places.items()}
    earlier = {player: own - gains.get(player, Counter()) for player, own in totals.items()}
    before = {player: place for place, player in _ranking(earlier)}
    winners = [player for player, place in last_places.items() if place == 1][:_MOST_NAMED]
    won, champions = number, _first(best)
    if number == latest:
        won, champions = await seasons.last_won_before(latest)

    players = list({*(player for _, player in best), *winners, *champions})
    names = await read_names(database, table_id, players)

    def named(some: list[str]) -> list[Named]:
        return [Named(player, names.get(player, "?")) for player in some]

    rows = [
        SeasonRow(
            player,
            names.get(player, "?"),
            place,
            played=totals[player]["played"],
            wins=totals[player]["wins"],
            points=totals[player]["points"],
            gained=gains.get(player, Counter())["points"],
            place_before=before.get(player),
        )
        for place, player in best
    ]
    return Season(
        number=number,
        latest=latest,
        contests=contests,
        points=POINTS,
        players=rows,
        avatars=await avatars_of(database, players),
        last_result=last_result,
        last_winners=named(winners),
        champion=Title(won, named(champions), await _open_page(database, table_id, won))
        if champions
        else None,
        first_night=latest == 1 and seasons.progress.is_first_night(now),
    )


async def read_season_page(database: Database, page_id: str, now: int) -> SeasonPage:
    """What a shared link shows, without hidden names. Raises `Refusal`."""
    missing = Refusal("no_such_result", "No season is kept at this address. Check the link.")
    parts = _PAGE_ID.fullmatch(page_id)
    stored = parts and await database.call("GET", keys.SEASON_PAGES % parts[1])
    if not (parts and stored) or page_id != _page_id(table_id := stored.decode(), number := int(parts[2])):
        raise missing
    try:
        table = (await read_table(database, table_id)).table
    except TableGone:
        raise missing from None
    page = SeasonPage(table.name, await read_season(database, table_id, number, table.season, now))
    return await (await ShownNames.at(database, table_id)).in_record(database, page, SeasonPage)


class _Seasons(msgspec.Struct):
    """All that a table's seasons are worked out from."""

    database: Database
    table_id: str
    progress: Progress
    merges: Merges
    stored: dict[int, SeasonTotals]

    async def count(self, number: int) -> tuple[int, SeasonTotals]:
        """A season's contests, and its totals by whom each player counts as."""
        totals: SeasonTotals = defaultdict(Counter)
        for player, own in self.stored[number].items():
            totals[self.merges.counts_as(player)].update(own)
        contests, struck = totals.pop("", Counter())["contests"], struck_in(self.stored[number])
        for result_id in struck:
            places = await self._places_in(result_id)
            contests -= bool(places)
            for player, place in places.items():
                totals[self.merges.counts_as(player)].subtract(earned_by(place))
        # Someone who came back under a new name in mid-contest has two places in it. The better one counts.
        merged = {each for player in self.merges.into for each in self.merges.group_of(player)}
        placed: dict[tuple[str, str], list[int]] = defaultdict(list)
        for player, career in (await read_careers(self.database, self.table_id, merged)).items():
            for result_id, place in career.places.items():
                if self.progress.seasons.get(result_id) == number and result_id not in struck:
                    placed[self.merges.counts_as(player), result_id].append(place)
        for (player, _), own_places in placed.items():
            for place in sorted(own_places)[1:]:
                totals[player].subtract(earned_by(place))
        return contests, totals

    async def last_contest(self, number: int) -> tuple[str | None, dict[str, int]]:
        """The id of the last that counts in a season, and its places by whom each player counts as."""
        struck = struck_in(self.stored[number])
        for result_id, season in reversed(self.progress.seasons.items()):
            if season == number and result_id not in struck:
                best: dict[str, int] = {}
                for player, place in (await self._places_in(result_id)).items():
                    best.setdefault(self.merges.counts_as(player), place)
                return result_id, best
        return None, {}

    async def last_won_before(self, latest: int) -> tuple[int, list[str]]:
        """The last ended season that has champions, and who they are."""
        for number in sorted(self.stored, reverse=True):
            if number < latest and (champions := _first(_ranking((await self.count(number))[1]))):
                return number, champions
        return 0, []

    async def _places_in(self, result_id: str) -> dict[str, int]:
        with skipping_damage(f"Result {result_id}", self.database.on_damage):
            if contest := await read_summary(self.database, result_id):
                return places_for_points(contest)
        return {}


def _ranking(totals: SeasonTotals) -> list[tuple[int, str]]:
    scorers = sorted(player for player, own in totals.items() if any(own.values()))
    return ranked(scorers, lambda player: (totals[player]["points"], totals[player]["wins"]))


def _first(ranking: list[tuple[int, str]]) -> list[str]:
    return [player for place, player in ranking[:_MOST_NAMED] if place == 1]


async def _open_page(database: Database, table_id: str, number: int) -> str:
    """The id of a season's page, which leads to its table from now on."""
    key = keys.SEASON_PAGES % season_pages_id(table_id)
    if not await database.call("EXISTS", key):
        await write_club(database, table_id, [("SET", key, table_id)])
    return _page_id(table_id, number)


def _page_id(table_id: str, number: int) -> str:
    # The middle part keeps one season's link from giving the others away.
    check = hashlib.sha256(f"season {number} of {table_id}".encode()).hexdigest()[:12]
    return f"{season_pages_id(table_id)}{check}{number}"
