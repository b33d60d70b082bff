"""Counting watchers' reactions, so that any number of them costs a bounded number of messages."""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping

from holecard.protocol.outgoing import Reactions

PUBLISH_EVERY_SECONDS = 0.25
# Each is a write to every socket of the table.
BROADCAST_EVERY_SECONDS = 1


class ReactionBatch:
    """Sends the first reaction at once, and then what has gathered, once in so many seconds."""

    __slots__ = ("_counts", "_is_resting", "_seconds")

    def __init__(self, seconds: float) -> None:
        self._seconds, self._is_resting = seconds, False
        self._counts: Counter[str] = Counter()

    def add(self, counts: Mapping[str, int], send: Callable[[bytes], object]) -> None:
        """Count these in, for the next frame that `send` gets."""
        self._counts.update(counts)
        if not self._is_resting:
            self._flush(send)

    def _flush(self, send: Callable[[bytes], object]) -> None:
        counts, self._counts = self._counts, Counter()
        self._is_resting = bool(counts)
        if counts:
            asyncio.get_running_loop().call_later(self._seconds, self._flush, send)
            send(Reactions(dict(counts)).encode())
