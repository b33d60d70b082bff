"""What a socket may do without a seat or a name: vote and react. Neither waits for anything."""

from holecard.api.limits.rate_limits import WATCHER_REACTIONS, Allowance
from holecard.live.feeds.table_feed import TableFeed
from holecard.protocol.outgoing import Ack, Error, VoteAck
from holecard.protocol.talk import REACTIONS, React, Vote
from holecard.refusal import Refusal, refuse_unknown


class Watcher:
    """One socket's votes and nameless reactions."""

    __slots__ = ("_device", "_is_limited", "_player", "_reactions", "_table")

    def __init__(self, table: TableFeed, player: str | None, device: int, *, is_limited: bool) -> None:
        self._table, self._player, self._device, self._is_limited = table, player, device, is_limited
        self._reactions: Allowance | None = None

    def answer(self, message: Vote | React) -> bytes:
        """Count it, and give its ack or its error."""
        try:
            return (self._vote(message) if isinstance(message, Vote) else self._react(message)).encode()
        except Refusal as refusal:
            return Error.of(message.id, refusal).encode()

    def _vote(self, vote: Vote) -> VoteAck:
        if self._player and self._player in self._table.seated:
            raise Refusal("already_seated", "Only those without a seat can vote.", "seated_cannot_vote")
        self._table.ballots.cast(self._table.view, self._device, vote)
        return VoteAck(vote.id)

    def _react(self, react: React) -> Ack:
        view = self._table.view
        refuse_unknown("bad_reaction", "reaction", [react.emoji], REACTIONS)
        if not view["watcher_reactions"]:
            raise Refusal("muted", "The host has turned watchers' reactions off.", "watcher_reactions_off")
        if self._player in view["muted"] or self._player in view["banned"]:
            raise Refusal("muted", "The host has muted you at this table.")
        self._reactions = self._reactions or Allowance(WATCHER_REACTIONS)
        if self._is_limited and not self._reactions.spend():
            raise WATCHER_REACTIONS.refusal()
        self._table.count_reaction(react.emoji)
        return Ack(react.id, self._table.version)
