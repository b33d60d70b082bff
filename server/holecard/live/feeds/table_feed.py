"""A table's public view, and what else travels on its channel."""

import msgspec

from holecard.live.background import in_background
from holecard.live.clock import now_ms, steady_ms
from holecard.live.feeds.feed import Feed, Viewer
from holecard.live.feeds.table_odds import SharedOdds, TableOdds
from holecard.live.feeds.watcher_count import Headcount, WatcherCount
from holecard.live.own_step import OwnSteps
from holecard.protocol.closing import Closing
from holecard.protocol.outgoing import ClubChanged, ClubPart, Diff, Error, Reaction, Snapshot, Watchers
from holecard.protocol.patch import apply_patch
from holecard.store import keys
from holecard.store.commits.rollbacks import note_rollback, read_epoch
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import read_table
from holecard.table import View, public_view

_Published = Diff | Reaction | SharedOdds | Error | Headcount | ClubChanged
_decoder: msgspec.json.Decoder[_Published] = msgspec.json.Decoder(_Published)
# For so long after a read, diffs that it already covers may still be on their way.
_OVERTAKEN_MS = 1_000


class TableFeed(Feed):
    """A snapshot and then diffs, with reactions, odds and the count of watchers between them."""

    CHANNEL, VERSION = keys.TABLE, (keys.TABLE, "seq")

    view: View

    def __init__(self, database: Database, subject: str) -> None:
        super().__init__(database, subject)
        self.odds = TableOdds(database, subject)
        self.own_steps: OwnSteps = lambda _: None
        self._view_is_shared = False
        self._watchers = WatcherCount()
        self._watchers_told = 0
        self._counted_at = -1
        self._closed = False
        self._encoded_view: msgspec.Raw | None = None
        # The error with which the table stopped, and as of which `seq`.
        self._stopped: tuple[int, bytes] = (-1, b"")
        self._epoch = self._read_at = self._last_diff = 0

    def add(self, viewer: Viewer) -> None:
        """Count a viewer in, and feed them."""
        self._watchers.arrive(viewer.player)
        super().add(viewer)

    def remove(self, viewer: Viewer) -> None:
        """Count a viewer out."""
        self._watchers.depart(viewer.player)
        self.odds.look_away(viewer)
        super().remove(viewer)

    def stop(self) -> None:
        """With the last viewer gone, tell the other workers so."""
        super().stop()
        if self.loaded.is_set():
            self.count_watchers()

    def greeting(self) -> bytes:
        """A snapshot. The state in it is encoded once, however many arrive."""
        self._encoded_view = self._encoded_view or msgspec.Raw(msgspec.json.encode(self.view))
        return Snapshot(self.version, now_ms(), self._encoded_view).encode()

    def count_watchers(self) -> None:
        """Tell the other workers our count, and the viewers the total, if they have changed."""
        if self._watchers.is_settled and self._counted_at == self.version and not self._watchers_told:
            return
        self._counted_at = self.version
        seated = {seat["player"] for seat in self.view["seats"] if seat}
        if headcount := self._watchers.news(seated, steady_ms()):
            in_background(self._database.call("PUBLISH", self.channel, msgspec.json.encode(headcount)))
        if (total := self._watchers.total(steady_ms())) != self._watchers_told:
            self._watchers_told = total
            self.broadcast(Watchers(total).encode())

    def _greet(self, viewer: Viewer) -> None:
        if self._admits(viewer):
            super()._greet(viewer)
            if self._stopped[0] == self.version:
                viewer.send(self._stopped[1])
            if self._watchers_told:
                viewer.send(Watchers(self._watchers_told).encode())

    def _admits(self, viewer: Viewer) -> bool:
        """A replaced invite goes on working only for those who run the table or are seated."""
        if self._closed:
            viewer.close(Closing.TABLE_CLOSED)
            return False
        if viewer.invite is None or viewer.invite >= self.view["invite"]:
            return True
        members = [self.view[role] for role in ("host", "absent_host", "owner")]
        members += [seat["player"] for seat in self.view["seats"] if seat and not seat["leaving"]]
        if viewer.player and viewer.player in members:
            viewer.invite = self.view["invite"]
            return True
        viewer.close(Closing.INVITE_REPLACED)
        return False

    def _may_know(self, viewer: Viewer, part: ClubPart) -> bool:
        """The watch code is told only of the season, and nobody but the owner of claims."""
        if viewer.invite is None:
            return part == "season"
        return part != "claims" or viewer.player == self.view["owner"]

    async def _read(self) -> None:
        epoch = await read_epoch(self._database)
        stored = await read_table(self._database, self._subject)
        if stored.seq < self.version:
            await note_rollback(self._database, since=self._epoch)
        self._epoch, self._read_at, self._last_diff = epoch, steady_ms(), 0
        self.version, self.view, self._encoded_view = stored.seq, public_view(stored.table), None
        # Views of tables with the same rules share those, so a patch must go to a copy.
        self._view_is_shared = True
        self.odds.start_from(self.view)

    def _advance(self, message: bytes) -> bool:
        own = self.own_steps(self._subject)
        if own and own.frame == message and own.seq == self.version + 1:
            invite, self.view, self._view_is_shared = self.view["invite"], own.view, True
            self._pass_on(message, invite, closed=own.closed)
            return True
        match _decoder.decode(message):
            case Headcount() as headcount:
                self._watchers.hear(headcount, steady_ms())
            case Reaction():
                self.broadcast(message)
            case ClubChanged(changed):
                for viewer in self.viewers:
                    if self._may_know(viewer, changed):
                        viewer.send(message)
            case Error():
                self._stopped = self.version, message
                self.broadcast(message)
            case SharedOdds() as shared:
                self.odds.hear(*shared.for_each_seat())
            case Diff(seq, patch, events) if seq == self.version + 1:
                invite = self.view["invite"]
                if self._view_is_shared:
                    self.view = msgspec.json.decode(msgspec.json.encode(self.view))
                    self._view_is_shared = False
                apply_patch(self.view, patch)
                self._pass_on(message, invite, closed={"type": "closed"} in events)
            case Diff(seq) if seq <= self._last_diff:
                # Diffs come in order and once each, so this is another history, however far it has got since.
                in_background(note_rollback(self._database, since=self._epoch))
                return False
            case Diff(seq):
                self._last_diff = seq
                return seq <= self.version and steady_ms() < self._read_at + _OVERTAKEN_MS
        return True

    def _pass_on(self, diff: bytes, invite_before: int, *, closed: bool) -> None:
        """Tell the viewers of the next step, which the view has just taken."""
        self.version = self._last_diff = self.version + 1
        self._encoded_view, self._closed = None, closed
        self.broadcast(diff)
        self.odds.move_on_to(self.view)
        if self.view["invite"] != invite_before or closed:
            for viewer in self.viewers:
                self._admits(viewer)
