"""The feeds that this worker's viewers need, and no others."""

from typing import TypeVar, cast

from holecard.live.feeds.feed import Feed, Viewer
from holecard.live.feeds.table_feed import TableFeed
from holecard.store.redis.database import Database
from holecard.store.redis.subscriber import Subscriber

_CHECKED_AT_ONCE = 100

Kind = TypeVar("Kind", bound=Feed)


class FeedRegistry:
    """One feed for each table and player that has a viewer here."""

    def __init__(self, database: Database, subscriber: Subscriber) -> None:
        self._database, self._subscriber = database, subscriber
        self._open: dict[str, Feed] = {}
        self._tables: set[TableFeed] = set()
        self._unchecked: list[Feed] = []
        self._behind: list[Feed] = []

    def watch(self, kind: type[Kind], subject: str, viewer: Viewer) -> Kind:
        """Feed a viewer until `stop_watching`, which the caller has to see to."""
        channel = kind.CHANNEL % subject
        if channel not in self._open:
            self._open[channel] = kind(self._database, subject)
            self._subscriber.listen(channel, self._open[channel])
        feed = cast(Kind, self._open[channel])
        if isinstance(feed, TableFeed):
            self._tables.add(feed)
        feed.add(viewer)
        return feed

    def stop_watching(self, feed: Feed, viewer: Viewer) -> None:
        """A feed ends with its last viewer, unless it holds their votes."""
        feed.remove(viewer)
        self._end_unless_needed(feed)

    def _end_unless_needed(self, feed: Feed) -> None:
        if not feed.is_needed:
            feed.stop()
            del self._open[feed.channel]
            self._tables.discard(feed)
            self._subscriber.forget(feed.channel)

    def tables(self) -> list[TableFeed]:
        """The feeds of tables. Every socket is on exactly one."""
        return list(self._tables)

    async def check_versions(self) -> None:
        """Catch a lost last message, which no later one would show up as a gap."""
        # A few at a time, so that the cost does not grow with the number of tables.
        self._unchecked = self._unchecked or list(self._open.values())
        feeds = [feed for feed in {*self._behind, *self._unchecked[-_CHECKED_AT_ONCE:]} if feed.is_needed]
        del self._unchecked[-_CHECKED_AT_ONCE:]
        known = [feed.version for feed in feeds]
        # A damaged key is reported by whatever needs it, and not here once a second.
        versions = await self._database.call_each([feed.version_query for feed in feeds], report=False)
        self._behind = [
            feed
            for feed, before, version in zip(feeds, known, versions, strict=True)
            if feed.is_needed and version and version.isdigit() and feed.check(int(version), before)
        ]

    async def tend_tables(self) -> None:
        """Bring each table's count of watchers and its odds up to date."""
        for feed in self.tables():
            if feed.loaded.is_set():
                feed.count_watchers()
                feed.odds.follow()
            self._end_unless_needed(feed)
