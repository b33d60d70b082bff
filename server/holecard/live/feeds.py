"""The feeds that this worker's viewers need, and no others."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from holecard.live.feed import Feed, TableFeed, Viewer
from holecard.store.database import Database, StoreUnavailable
from holecard.store.subscriber import Subscriber

_CHECK_SECONDS = 1


class Feeds:
    """One feed for each table and player that has a viewer here."""

    def __init__(self, database: Database, subscriber: Subscriber) -> None:
        self._database, self._subscriber = database, subscriber
        self._open: dict[str, Feed] = {}

    @contextmanager
    def watching(self, kind: type[Feed], subject: str, viewer: Viewer) -> Iterator[Feed]:
        """Feed a viewer for the length of the block."""
        channel = kind.KEY % subject
        if channel not in self._open:
            self._open[channel] = kind(self._database, subject)
            self._subscriber.listen(channel, self._open[channel])
        feed = self._open[channel]
        feed.add(viewer)
        try:
            yield feed
        finally:
            feed.viewers.remove(viewer)
            if not feed.viewers:
                feed.stop()
                del self._open[channel]
                self._subscriber.forget(channel)

    def tables(self) -> list[TableFeed]:
        """The feeds of tables. Every socket is on exactly one."""
        return [feed for feed in self._open.values() if isinstance(feed, TableFeed)]

    async def check(self) -> None:
        """Until cancelled, catch a lost last message, which no later one would show up as a gap."""
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            feeds = list(self._open.values())
            with suppress(StoreUnavailable):
                versions = await self._database.call_all(
                    [("HGET", feed.channel, feed.VERSION_FIELD) for feed in feeds]
                )
                for feed, version in zip(feeds, versions, strict=True):
                    if feed.viewers and version is not None:
                        feed.check(int(version))
