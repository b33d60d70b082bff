"""Who is connected. A worker listens on a player's channel for as long as they have a socket open on it."""

from collections.abc import Sequence

from holecard.store import keys
from holecard.store.redis.database import Database


async def disconnected(database: Database, players: Sequence[str]) -> set[str]:
    """Those of these players who have no socket open, on any worker and at any table."""
    if not players:
        return set()
    channels = [keys.PLAYER % player + database.channel_suffix for player in players]
    counts = (await database.call("PUBSUB", "NUMSUB", *channels))[1::2]
    return {player for player, listeners in zip(players, counts, strict=True) if not listeners}
