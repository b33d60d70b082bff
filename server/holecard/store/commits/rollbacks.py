"""The store's *doubt*: the last time that it may have gone back, and so forgotten letting a secret out.

A table notes the doubt as of which its shoes were drawn, and replaces them on finding another. A new
doubt also ends every lease, so each owner reloads before it commits again.
"""

from holecard.store import keys
from holecard.store.redis.database import Database


def epoch_after_restore(saved: bytes | None, now: int) -> int:
    """The doubt that counts each restored table's present and next shoe as possibly revealed."""
    return max(now, _as_epoch(saved) + 1)


async def note_rollback(database: Database, since: int) -> None:
    """Raise the doubt for having lost what was seen under the doubt `since`, unless a later one covers it."""
    await database.run("epoch", "since", since)


def new_epoch_for_each_new_server(database: Database) -> None:
    """Have each connection begin by finding out whether Redis has restarted or failed over.

    A restart that lost nothing looks just like one from an old copy of the files, so both count.
    """
    database.open_with("epoch", "if_new_server")


async def read_epoch(database: Database) -> int:
    """The last doubt, or 0. Later ones are greater."""
    [stored] = await database.call("MGET", keys.EPOCH)
    return _as_epoch(stored)


def _as_epoch(stored: bytes | None) -> int:
    return int(stored) if stored and stored.isdigit() else 0
