"""Counting one player as another at a table, and undoing that."""

from collections.abc import Iterable

import msgspec

from holecard.club.attendance import Career, catch_up, read_careers
from holecard.club.notices import notice
from holecard.refusal import Refusal
from holecard.results.summary import Named
from holecard.store import keys
from holecard.store.commits.plan import Write
from holecard.store.history.running_totals import read_names
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.club_writes import ClubEdit
from holecard.store.tables.merges import Merges
from holecard.table import Table
from holecard.table.movers import mover_of
from holecard.table.state.names import DELETED_NAME


class Merge(Named):
    """A player, whom they were merged `into`, and whom they now count as at the end of any chain."""

    into: Named
    counts_as: str


class MergeList(msgspec.Struct):
    """A table's merges, each of which can be undone."""

    merges: list[Merge]


async def list_merges(database: Database, table_id: str) -> MergeList:
    """All but those of the deleted."""
    merges = await Merges.at(database, table_id)
    names = await read_names(database, table_id, {*merges.into, *merges.into.values()})
    names = {player: name for player, name in names.items() if name != DELETED_NAME}
    return MergeList(
        [
            Merge(player, names[player], Named(into, names[into]), merges.counts_as(player))
            for player, into in sorted(merges.into.items())
            if player in names and into in names
        ]
    )


async def merge(database: Database, table_id: str, table: Table, player: str, into: str) -> None:
    """Count `player`, and all who count as them, as `into`. Doing it twice does no harm. Raises `Refusal`."""
    if player == into:
        raise Refusal("bad_merge", "A player cannot be merged into themselves.", "merge_same_player")
    while True:
        edit = await ClubEdit.begin(database, table_id)
        await catch_up(database, table_id)
        merges = await Merges.at(database, table_id)
        names = await read_names(database, table_id, [player, into])
        for each in (player, into):
            if not mover_of(each).has_account or names.get(each, DELETED_NAME) == DELETED_NAME:
                message = "Only people who have sat at this table can be merged."
                raise Refusal("no_such_player", message, "merge_unknown_player")
        if player in merges.into and merges.counts_as(player) == merges.counts_as(into):
            return
        if player in merges.into or merges.counts_as(into) == player:
            raise Refusal("bad_merge", "That player is merged already. Undo that first.", "already_merged")
        groups = merges.group_of(player), merges.group_of(into)
        if number := await _shared_round(database, table_id, table, *groups):
            message = f"Both played in round {number}, so they are two people."
            raise Refusal("bad_merge", message, "played_together", round=number)
        if await edit.store(merge_writes(table_id, merges, player, into), players=[player, into]):
            return


def merge_writes(table_id: str, merges: Merges, player: str, into: str) -> list[Write]:
    """What stores a merge, or `Refusal` if there is no room for it."""
    together = len(merges.group_of(player)) + len(merges.group_of(into))
    if len(merges.into) >= KEEP.merges or together > KEEP.merged_as_one:
        message = (
            f"A table keeps {KEEP.merges:,} merges, and counts up to {KEEP.merged_as_one} players as one."
        )
        raise Refusal("bad_merge", message, "too_many_merges", most=KEEP.merges, as_one=KEEP.merged_as_one)
    return [("HSET", keys.MERGES % table_id, player, into), notice(table_id, "season")]


async def unmerge(database: Database, table_id: str, player: str) -> None:
    """Count a player as themselves again, with all who were merged into them. Twice does no harm."""
    writes = [("HDEL", keys.MERGES % table_id, player), notice(table_id, "season")]
    while not await (await ClubEdit.begin(database, table_id)).store(writes):
        continue


async def _shared_round(
    database: Database, table_id: str, table: Table, some: list[str], others: list[str]
) -> int | None:
    """A round in which one of each group had a hand, which may be the one in play."""
    dealt_in = {seat.player for number, seat in table.seats.items() if table.game.players[number].hands}
    if dealt_in.intersection(some) and dealt_in.intersection(others):
        return table.round
    ours, theirs = [_runs((await read_careers(database, table_id, each)).values()) for each in (some, others)]
    # From the earliest, which are at the ends of the lists.
    while ours and theirs:
        if (first := max(ours[-1][0], theirs[-1][0])) <= min(ours[-1][1], theirs[-1][1]):
            return first
        (ours if ours[-1][1] < theirs[-1][1] else theirs).pop()
    return None


def _runs(careers: Iterable[Career]) -> list[tuple[int, int]]:
    return sorted((run for career in careers for run in career.runs), reverse=True)
