"""Taking a deleted player's name out of a result, which outlives its table."""

from collections.abc import Callable, Collection

import msgspec

from holecard.ledger.standings import Standing
from holecard.results.keeping import find_result
from holecard.results.summary import Placing, Summary
from holecard.store.history.kept_results import replace_result, result_ids
from holecard.store.redis.database import Database
from holecard.table.room.table_naming import PLAIN_TABLE_NAME, seems_named_after, team_name_without
from holecard.table.state.names import DELETED_NAME


async def remove_from_result(database: Database, result_id: str, player: str, names: Collection[str]) -> None:
    """Their places and scores stay. `names` are those that they are known to have had."""
    await _rewrite(database, result_id, lambda summary: _rename(summary, player, names))


async def remove_table_name(database: Database, table_id: str, table_name: str) -> None:
    """Take a name that a table is losing off all its results, whoever played in them."""

    def drop(summary: Summary) -> None:
        if summary.table_name == table_name:
            summary.table_name, summary.named_after = PLAIN_TABLE_NAME, []

    for result_id in await result_ids(database, table_id):
        await _rewrite(database, result_id, drop)


async def _rewrite(database: Database, result_id: str, change: Callable[[Summary], None]) -> None:
    # Again, if another deletion was rewriting it.
    while True:
        summary, parts = await find_result(database, result_id)
        change(summary)
        encoded = map(msgspec.json.encode, (summary, summary.headline()))
        if await replace_result(database, result_id, parts["summary"], *encoded):
            return


def _rename(summary: Summary, player: str, names: Collection[str]) -> None:
    rows: list[Placing | Standing] = [*summary.places, *summary.ledger]
    own = [row for row in rows if row.player == player]
    names = {*names, *(row.name for row in own)}
    for team in summary.teams:
        team["name"] = team_name_without(names, team["team"], team["name"])
    if summary.named_after is None:
        owners = {row.name for row in rows if row.player == summary.owner != player}
        is_theirs = seems_named_after(summary.table_name, names - owners, is_owner=summary.owner == player)
    else:
        is_theirs = player in summary.named_after
    if is_theirs:
        summary.table_name, summary.named_after = PLAIN_TABLE_NAME, []
    summary.avatars.pop(player, None)
    for row in own:
        row.name = DELETED_NAME
