"""Changing what is kept beside a table for its club. It takes no step of the table's, and no actor."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping, Sequence

import msgspec

from holecard.store import keys
from holecard.store.commits.ownership import TableGone
from holecard.store.commits.plan import Write
from holecard.store.commits.table_writes import keys_of_table
from holecard.store.players.accounts import player_deleted
from holecard.store.redis.database import Database


async def write_club(
    database: Database,
    table_id: str,
    writes: Iterable[Write],
    *,
    unchanged: Mapping[str, bytes | None] | None = None,
    players: Sequence[str] = (),
) -> bool:
    """Make the writes at one moment, unless a field of the club is no longer as it is in `unchanged`.

    Raises `TableGone` if the table has closed, and `Refusal` if one of the `players` has been deleted.
    """
    plan = {
        "table": table_id,
        "writes": [list(map(str, write)) for write in writes],
        "unchanged": {
            field: hashlib.sha1(was or b"").hexdigest() for field, was in (unchanged or {}).items()
        },
        "players": players,
        "expiring": keys_of_table(table_id),
    }
    verdict: bytes = await database.run("write_club", msgspec.json.encode(plan))
    if verdict == b"gone":
        raise TableGone
    if verdict == b"deleted":
        raise player_deleted()
    return verdict == b"stored"


class ClubEdit(msgspec.Struct):
    """A change to the claims or the merges. Begin it before reading them, and again if it is not stored."""

    database: Database
    table_id: str
    version: bytes | None

    @classmethod
    async def begin(cls, database: Database, table_id: str) -> "ClubEdit":
        """Note how the club stands."""
        return cls(database, table_id, await database.call("HGET", keys.CLUB % table_id, "version"))

    async def store(self, writes: Iterable[Write], players: Sequence[str] = ()) -> bool:
        """As `write_club`, unless another edit has been stored since this one began."""
        writes = [*writes, ("HSET", keys.CLUB % self.table_id, "version", secrets.token_hex(8))]
        return await write_club(
            self.database, self.table_id, writes, unchanged={"version": self.version}, players=players
        )


async def is_kept_for_good(database: Database, table_id: str) -> bool:
    """Whether a table has finished a contest or a night, or meets every week, and so never expires."""
    return any(
        await database.call_each(
            [("EXISTS", keys.RESULTS % table_id), ("HEXISTS", keys.CLUB % table_id, "weekly")]
        )
    )
