"""Who is connected. A worker listens on a player's channels for as long as they have a socket open on it."""

from collections.abc import Sequence

from holecard.store import keys
from holecard.store.redis.database import Database
from holecard.store.redis.subscriber import Subscriber


async def disconnected(database: Database, players: Sequence[str], *, at: str | None = None) -> set[str]:
    """Those of these players who have no socket open on any worker: `at` one table, or else at any."""
    if not players:
        return set()
    channels = [keys.AT_TABLE % (at, player) if at else keys.PLAYER % player for player in players]
    counts = await database.call("PUBSUB", "NUMSUB", *(each + database.channel_suffix for each in channels))
    return {player for player, listeners in zip(players, counts[1::2], strict=True) if not listeners}


class Presence:
    """Shows who has which table open on this worker. It stores nothing, so a dead worker leaves nothing."""

    def __init__(self, subscriber: Subscriber) -> None:
        self._subscriber = subscriber
        self._sockets: dict[str, int] = {}

    def arrive(self, table_id: str, player: str) -> None:
        """A socket has opened. The caller has to see to `depart`."""
        channel = keys.AT_TABLE % (table_id, player)
        if channel not in self._sockets:
            self._subscriber.listen(channel, self)
        self._sockets[channel] = self._sockets.get(channel, 0) + 1

    def depart(self, table_id: str, player: str) -> None:
        """A socket has closed."""
        channel = keys.AT_TABLE % (table_id, player)
        self._sockets[channel] -= 1
        if not self._sockets[channel]:
            del self._sockets[channel]
            self._subscriber.forget(channel)

    def on_subscribed(self) -> None:
        """Redis counts the subscription, which is all that it is for."""

    def on_message(self, message: bytes) -> None:
        """Nothing is published on these channels."""
