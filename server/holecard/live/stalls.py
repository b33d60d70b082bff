"""How long this worker has lately kept players waiting, which their timers must not count."""

import asyncio
from collections import deque

from holecard.live.clock import steady_ms

_TICK_MS = 100
# Or a long freeze, after which timers start afresh anyway, would stretch them for as long again.
LONGEST_STALL_MS = 3_000


class Stalls:
    """The times for which the event loop stood still, or a step waited in line or for Redis."""

    def __init__(self) -> None:
        self._ticked_at = steady_ms()
        # When each ended, and its length. Only those that no later one outdoes, so the longest is first.
        self._ended: deque[tuple[int, int]] = deque()

    def note(self, length_ms: int) -> None:
        """Count a stall that has just ended."""
        length_ms = min(length_ms, LONGEST_STALL_MS)
        while self._ended and self._ended[-1][1] <= length_ms:
            self._ended.pop()
        self._ended.append((steady_ms(), length_ms))

    def longest(self, within_ms: int) -> int:
        """The longest of those in the last `within_ms`, with one that the loop has yet to notice."""
        now = steady_ms()
        ended = next((length for at, length in self._ended if at >= now - within_ms), 0)
        return max(ended, min(now - self._ticked_at, LONGEST_STALL_MS))

    async def tick(self) -> int:
        """Sleep for a moment, and return how late the loop was in waking us."""
        await asyncio.sleep(_TICK_MS / 1000)
        before, self._ticked_at = self._ticked_at, steady_ms()
        # All of the sleep, since the stall may have begun anywhere in it.
        self.note(self._ticked_at - before)
        return self._ticked_at - before - _TICK_MS
