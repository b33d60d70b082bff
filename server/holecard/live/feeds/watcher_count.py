"""How many watch a table, across workers. Nothing of it is stored."""

import secrets
from collections import Counter

import msgspec

_REPEAT_MS = 10_000
# A worker that dies cannot take its count back.
_FORGET_MS = 25_000


class Headcount(msgspec.Struct, tag_field="type", tag="headcount"):
    """One worker's watchers, as told to the others. A `newcomer` wants to hear theirs."""

    source: str
    watchers: int
    newcomer: bool


class WatcherCount:
    """Counts this worker's viewers without a seat, one for each known player, and adds the others' counts."""

    def __init__(self) -> None:
        self._source = secrets.token_hex(6)
        self._sockets: Counter[str | None] = Counter()
        self._own = 0
        # Whether nobody has come, gone or been heard of since the last count.
        self.is_settled = False
        self._told_at: int | None = None
        self._asked = False
        self._others: dict[str, tuple[int, int]] = {}

    def arrive(self, player: str | None) -> None:
        """A socket has opened."""
        self._sockets[player] += 1
        self.is_settled = False

    def depart(self, player: str | None) -> None:
        """A socket has closed."""
        self._sockets[player] -= 1
        self.is_settled = False
        if not self._sockets[player]:
            del self._sockets[player]

    def here(self, seated: set[str]) -> int:
        """This worker's watchers, as of now."""
        known = len(self._sockets) - (None in self._sockets)
        return self._sockets[None] + known - sum(player in self._sockets for player in seated)

    def news(self, seated: set[str], now: int) -> Headcount | None:
        """Count again, and say what the other workers need to hear, if anything."""
        self.is_settled, own = True, self.here(seated)
        stale = self._told_at is not None and (self._asked or now - self._told_at >= _REPEAT_MS)
        if self._told_at is not None and own == self._own and not (own and stale):
            return None
        headcount = Headcount(self._source, own, newcomer=self._told_at is None)
        self._own, self._told_at, self._asked = own, now, False
        return headcount

    def hear(self, headcount: Headcount, now: int) -> None:
        """Take another worker's count."""
        if headcount.source != self._source:
            self._others[headcount.source] = headcount.watchers, now
            self._asked |= headcount.newcomer
            self.is_settled = False

    def total(self, now: int) -> int:
        """Everyone's watchers, as last counted."""
        self._others = {
            source: heard for source, heard in self._others.items() if now - heard[1] < _FORGET_MS
        }
        return self._own + sum(watchers for watchers, _ in self._others.values())
