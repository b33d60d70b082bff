"""A table's public view, and what else travels on its channel."""

import msgspec

from holecard.live.audience.ballot_box import BallotBox
from holecard.live.audience.counting import CountRequest
from holecard.live.audience.reaction_batch import (
    BROADCAST_EVERY_SECONDS,
    PUBLISH_EVERY_SECONDS,
    ReactionBatch,
)
from holecard.live.background import in_background
from holecard.live.clock import now_ms, steady_ms
from holecard.live.feeds.feed import Feed, Viewer
from holecard.live.feeds.table_odds import SharedOdds, TableOdds
from holecard.live.feeds.watcher_count import Headcount, WatcherCount
from holecard.protocol.closing import Closing
from holecard.protocol.large_party import LargeParty
from holecard.protocol.outgoing import (
    ClubChanged,
    ClubPart,
    Diff,
    Error,
    Reaction,
    Reactions,
    Snapshot,
    Watchers,
)
from holecard.protocol.patch import apply_patch, replacing
from holecard.store import keys
from holecard.store.commits.rollbacks import note_rollback, read_epoch
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import read_table
from holecard.table import View

_Published = Diff | Reaction | Reactions | SharedOdds | Error | Headcount | ClubChanged
_decoder: msgspec.json.Decoder[_Published] = msgspec.json.Decoder(_Published)
_COUNT_REQUEST = b'{"type":"count_request"'
# For so long after a read, diffs that it already covers may still be on their way.
_OVERTAKEN_MS = 1_000


class TableFeed(Feed):
    """A snapshot and then diffs, with reactions, odds and the count of watchers between them."""

    CHANNEL, VERSION = keys.TABLE, (keys.TABLE, "seq")

    view: View

    def __init__(self, database: Database, subject: str) -> None:
        super().__init__(database, subject)
        self.odds = TableOdds(database, subject)
        self.ballots = BallotBox()
        self._own_reactions = ReactionBatch(PUBLISH_EVERY_SECONDS)
        self._all_reactions = ReactionBatch(BROADCAST_EVERY_SECONDS)
        self._seated: set[str] | None = set()
        self._party: LargeParty | None = None
        self._watchers = WatcherCount()
        self._watchers_told = 0
        self._counted_at = -1
        self._closed = False
        self._encoded_view: msgspec.Raw | None = None
        # The error with which the table stopped, and as of which `seq`.
        self._stopped: tuple[int, bytes] = (-1, b"")
        self._epoch = self._read_at = self._last_diff = 0

    @property
    def is_needed(self) -> bool:
        """A vote counts though its phone has gone to sleep."""
        return bool(self.viewers) or self.ballots.holds_votes

    @property
    def seated(self) -> set[str]:
        """The players who have a seat."""
        if self._seated is None:
            self._seated = {seat["player"] for seat in self.view["seats"] if seat}
        return self._seated

    def add(self, viewer: Viewer) -> None:
        """Count a viewer in, unless it is a TV, and feed them."""
        if not viewer.is_screen:
            self._watchers.arrive(viewer.player)
        super().add(viewer)

    def remove(self, viewer: Viewer) -> None:
        """Count a viewer out."""
        if not viewer.is_screen:
            self._watchers.depart(viewer.player)
        self.odds.look_away(viewer)
        super().remove(viewer)

    def stop(self) -> None:
        """With the last viewer gone, tell the other workers so."""
        super().stop()
        if self.loaded.is_set():
            self.count_watchers()

    def greeting(self, player: str | None = None) -> bytes:
        """A snapshot. The state that viewers share is encoded once, however many arrive."""
        if self._party:
            return Snapshot(self.version, now_ms(), self._party.state_for(player)).encode()
        self._encoded_view = self._encoded_view or msgspec.Raw(msgspec.json.encode(self.view))
        return Snapshot(self.version, now_ms(), self._encoded_view).encode()

    def start_from(self, seq: int, view: msgspec.Raw) -> None:
        """Go on from the whole view as of a step."""
        self.version, self.view, self._encoded_view = seq, msgspec.json.decode(view), view
        self._party = LargeParty(self.view) if self.view["crowd"] else None
        self._seated = None
        self.odds.start_from(self.view)
        self.ballots.start_from(self.view)

    def on_message(self, message: bytes) -> None:
        """The table's owner is answered even during a reload, since the votes do not come from Redis."""
        if not message.startswith(_COUNT_REQUEST):
            return super().on_message(message)
        request = msgspec.json.decode(message, type=CountRequest)
        has_watchers = self._watchers.here(self.seated) > 0
        answer = msgspec.msgpack.encode(self.ballots.answer(request, has_watchers))
        in_background(self._database.call("PUBLISH", keys.VOTES % request.asker, answer))

    def count_reaction(self, emoji: str) -> None:
        """Count a watcher's reaction, for all workers to hear of soon."""
        self._own_reactions.add({emoji: 1}, self._publish)

    def count_watchers(self) -> None:
        """Tell the other workers our count, and the viewers the total, if they have changed."""
        if self._watchers.is_settled and self._counted_at == self.version and not self._watchers_told:
            return
        self._counted_at = self.version
        if headcount := self._watchers.news(self.seated, steady_ms()):
            self._publish(msgspec.json.encode(headcount))
        if (total := self._watchers.total(steady_ms())) != self._watchers_told:
            self._watchers_told = total
            self.broadcast(Watchers(total).encode())

    def _publish(self, message: bytes) -> None:
        in_background(self._database.call("PUBLISH", self.channel, message))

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
        self.start_from(stored.seq, stored.view)

    def _advance(self, message: bytes) -> bool:
        match _decoder.decode(message):
            case Diff() as diff if diff.seq == self.version + 1:
                self._pass_on(diff, message)
            case Headcount() as headcount:
                self._watchers.hear(headcount, steady_ms())
            case Reaction():
                self.broadcast(message)
            case Reactions(counts):
                self._all_reactions.add(counts, self.broadcast)
            case ClubChanged(changed):
                for viewer in self.viewers:
                    if self._may_know(viewer, changed):
                        viewer.send(message)
            case Error():
                self._stopped = self.version, message
                self.broadcast(message)
            case SharedOdds() as shared:
                self.odds.hear(*shared.for_each_seat())
            case Diff(seq) if seq <= self._last_diff:
                # Diffs come in order and once each, so this is another history, however far it has got since.
                in_background(note_rollback(self._database, since=self._epoch))
                return False
            case Diff(seq):
                self._last_diff = seq
                return seq <= self.version and steady_ms() < self._read_at + _OVERTAKEN_MS
        return True

    def _pass_on(self, diff: Diff, message: bytes) -> None:
        """Take the next step, and tell the viewers of it."""
        invite = self.view["invite"]
        apply_patch(self.view, diff.patch)
        self.version = self._last_diff = diff.seq
        self._encoded_view, self._closed = None, {"type": "closed"} in diff.events
        self._seated = None
        self.ballots.follow(self.view)
        if self.view["crowd"]:
            is_new, self._party = not self._party, self._party or LargeParty(self.view)
            self.send_each(*self._party.frames(diff, afresh=is_new))
        elif self._party:
            self._party = None
            self.broadcast(Diff(diff.seq, replacing(self.view), diff.events).encode())
        else:
            self.broadcast(message)
        self.odds.move_on()
        if self.view["invite"] != invite or self._closed:
            for viewer in self.viewers:
                self._admits(viewer)
