"""The store's *epoch*, which rises whenever Redis may have gone back to an earlier state.

After that, a shoe whose secret has been shown could be dealt again. So a table notes the epoch in which its
shoes were drawn, and replaces them in any other. A new epoch also ends every lease, so each owner reloads.
"""

from holecard.store import keys
from holecard.store.redis.database import Database


async def note_rollback(database: Database, since: int) -> None:
    """Begin a new epoch, since something seen in the epoch `since` is gone, unless a later one has begun."""
    await database.run("epoch", "since", since)


def new_epoch_for_each_new_server(database: Database) -> None:
    """Have each connection begin by finding out whether Redis has restarted or failed over.

    A restart that lost nothing looks just like one from an old copy of the files, so both count.
    """
    database.open_with("epoch", "if_new_server")


async def read_epoch(database: Database) -> int:
    """The present epoch, or 0. Later ones are greater."""
    [stored] = await database.call("MGET", keys.EPOCH)
    return int(stored) if stored and stored.isdigit() else 0
