"""A table's regulars, who are the people that have played a round there, and each one's record."""

from collections import defaultdict
from collections.abc import Collection

import msgspec

from holecard.club.attendance import (
    Attendance,
    catch_up,
    count_nights,
    read_attendances,
    read_careers,
)
from holecard.refusal import Refusal
from holecard.results.season import struck_results
from holecard.results.summary import Named
from holecard.store.history.running_totals import read_names
from holecard.store.players.accounts import avatars_of, names_of
from holecard.store.players.presence import disconnected
from holecard.store.redis.database import Database
from holecard.store.tables.merges import Merges
from holecard.table import Table
from holecard.table.state.avatar import Avatar
from holecard.table.state.names import DELETED_NAME, HIDDEN_NAME
from holecard.typed_text import folded


class Regular(Named):
    """They are `claimable` unless they are the owner, or connected now."""

    avatar: Avatar | None
    nights: int
    claimable: bool


class Regulars(msgspec.Struct):
    """Some of the `total`, the latest to play first. It is the `first_night` until one night is over."""

    players: list[Regular]
    total: int
    first_night: bool


class HeadToHead(msgspec.Struct):
    """In how many contests a regular finished `ahead` of the asker, `behind` them, or `level`."""

    ahead: int
    behind: int
    level: int


class RegularRecord(Named):
    """A regular's contests in all seasons, without those that are struck."""

    avatar: Avatar | None
    nights: int
    contests: int
    wins: int
    best_finish: int | None
    against_you: HeadToHead | None


async def list_regulars(
    database: Database, table_id: str, table: Table, rows: slice, name: str, now: int
) -> Regulars:
    """Those whose names hold `name`, without the banned and the deleted."""
    progress, merges = await catch_up(database, table_id), await Merges.at(database, table_id)
    groups: dict[str, list[Attendance]] = defaultdict(list)
    for player, attendance in (await read_attendances(database, table_id)).items():
        groups[merges.counts_as(player)].append(attendance)
    names = await read_names(database, table_id, groups.keys() - set(table.banned))
    wanted = folded(name)
    found = sorted(
        (
            player
            for player, shown in names.items()
            if shown != DELETED_NAME and (not wanted or (shown != HIDDEN_NAME and wanted in folded(shown)))
        ),
        key=lambda player: (-max(each.last_played for each in groups[player]), names[player], player),
    )
    players = await _not_deleted(database, found[rows])
    avatars = await avatars_of(database, players)
    absent = await disconnected(database, [each for player in players for each in merges.group_of(player)])
    absent.discard(table.owner)
    regulars = [
        Regular(
            player,
            names[player],
            avatars.get(player),
            count_nights(groups[player]),
            claimable=absent.issuperset(merges.group_of(player)),
        )
        for player in players
    ]
    return Regulars(regulars, len(found), progress.is_first_night(now))


async def find_regular(database: Database, table_id: str, table: Table, merges: Merges, player: str) -> Named:
    """The regular whom a player counts as, by their name at the table, or `Refusal`."""
    await catch_up(database, table_id)
    group = merges.group_of(player)
    name = (await read_names(database, table_id, group[:1])).get(group[0], DELETED_NAME)
    if (
        name == DELETED_NAME
        or {player, group[0]}.intersection(table.banned)
        or not await read_attendances(database, table_id, group)
        or not await _not_deleted(database, group[:1])
    ):
        raise Refusal("no_such_player", "That is not one of this table's regulars.", "not_a_regular")
    return Named(group[0], name)


async def read_record(
    database: Database, table_id: str, table: Table, player: str, asker: str | None
) -> RegularRecord:
    """One regular's, with how they stand against any other `asker`. Raises `Refusal`."""
    merges = await Merges.at(database, table_id)
    regular = await find_regular(database, table_id, table, merges, player)
    group, struck = merges.group_of(player), set(await struck_results(database, table_id))
    places, against = await _best_places(database, table_id, group, struck), None
    if asker and asker not in group:
        askers = await _best_places(database, table_id, merges.group_of(asker), struck)
        leads = [askers[result] - place for result, place in places.items() if result in askers]
        against = HeadToHead(sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads), leads.count(0))
    return RegularRecord(
        regular.player,
        regular.name,
        avatar=(await avatars_of(database, group[:1])).get(regular.player),
        nights=count_nights((await read_attendances(database, table_id, group)).values()),
        contests=len(places),
        wins=list(places.values()).count(1),
        best_finish=min(places.values(), default=None),
        against_you=against,
    )


async def _best_places(
    database: Database, table_id: str, group: list[str], struck: Collection[str]
) -> dict[str, int]:
    places: dict[str, int] = {}
    for career in (await read_careers(database, table_id, group)).values():
        for result, place in career.places.items():
            if result not in struck:
                places[result] = min(place, places.get(result, place))
    return places


async def _not_deleted(database: Database, players: list[str]) -> list[str]:
    # An account loses its name at once, and the tables only as the deletion reaches them.
    names = await names_of(database, players)
    return [each for each in players if names.get(each, DELETED_NAME) != DELETED_NAME]
