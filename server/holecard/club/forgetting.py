"""Taking a deleted player out of a table's club."""

from holecard.club.attendance import catch_up
from holecard.club.claims import withdrawals_of
from holecard.club.notices import notice
from holecard.store import keys
from holecard.store.commits.plan import Write
from holecard.store.players.presence import disconnected
from holecard.store.redis.database import Database
from holecard.store.tables.club_writes import ClubEdit
from holecard.store.tables.lookup import read_table
from holecard.store.tables.merges import Merges


async def remove_from_club(database: Database, table_id: str, player: str) -> list[str]:
    """Returns those who count as the player, whose names are to go from this table too. Raises `TableGone`.

    They stay merged, so that the season keeps one row for them all, and a second run finds them again.
    """
    # First, or their last rounds would put them back among the regulars.
    await catch_up(database, table_id)
    key = keys.MERGES % table_id
    while True:
        edit = await ClubEdit.begin(database, table_id)
        merges, earlier_selves = await Merges.at(database, table_id), []
        writes: list[Write] = []
        if (into := merges.into.get(player)) is not None:
            writes.append(("HDEL", key, player))
            writes += [("HSET", key, each, into) for each, target in merges.into.items() if target == player]
        elif merged := merges.group_of(player)[1:]:
            # Someone who is still here keeps their name: the merge may have been a mistake.
            table = (await read_table(database, table_id)).table
            gone = await disconnected(database, merged) - {*table.members, *table.banned}
            earlier_selves = sorted(gone)
            writes += [
                ("HSET", key, each, player) if each in gone else ("HDEL", key, each) for each in merged
            ]
        if writes:
            writes.append(notice(table_id, "season"))
        forgotten = [player, *earlier_selves]
        if any(await database.call("ZMSCORE", keys.COMING % table_id, *forgotten)):
            writes += [("ZREM", keys.COMING % table_id, *forgotten), notice(table_id, "next_night")]
        writes.append(("HDEL", keys.REGULARS % table_id, *forgotten))
        if await edit.store([*writes, *await withdrawals_of(database, table_id, forgotten)]):
            return earlier_selves
