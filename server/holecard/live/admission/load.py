"""The one measure of a worker's load: how long it keeps play waiting, and how little it rests."""

import math
import time
from collections import deque

from holecard.live.clock import steady_ms

MEASURE_EVERY_MS = 100
# A delay counts once it has lasted this long, so that one hiccup refuses nothing.
_LASTING_MS = 1_000
# Without a cap, a long freeze would stretch the timers, although they start afresh after it anyway.
LONGEST_WAIT_MS = 3_000


class Load:
    """The delay now, the delay that has lasted, the longest waits of late, and the share of time at work."""

    def __init__(self) -> None:
        self.delay_ms = self.lasting_delay_ms = 0
        self.working_share = 0.0
        self._measured_at = steady_ms()
        # The event loop's own CPU time, at the measurements of the last half second.
        self._worked: deque[tuple[int, float]] = deque([(self._measured_at, time.thread_time())], maxlen=5)
        self._delays: deque[tuple[float, int]] = deque([(-math.inf, 0)])
        # When each wait ended, and its length. One is dropped when a longer one follows it.
        self._waits: deque[tuple[int, int]] = deque()

    def measure(self, now: int, in_queue_ms: int) -> None:
        """Call it every `MEASURE_EVERY_MS`, with how long the first table in the queue has waited.

        The delay is that wait or the lateness of this call, which is the event loop's, whichever is more.
        """
        elapsed_ms, self._measured_at = now - self._measured_at, now
        # The loop may have stood still for any part of that time.
        self.note_wait(elapsed_ms)
        self.delay_ms = max(elapsed_ms - MEASURE_EVERY_MS, in_queue_ms)
        self._delays.append((now, self.delay_ms))
        while self._delays[1][0] <= now - _LASTING_MS:
            self._delays.popleft()
        self.lasting_delay_ms = min(delay_ms for _, delay_ms in self._delays)
        (since, worked_then), worked = self._worked[0], time.thread_time()
        self.working_share = 1000 * (worked - worked_then) / max(now - since, MEASURE_EVERY_MS)
        self._worked.append((now, worked))

    def note_wait(self, length_ms: int) -> None:
        """Count a wait that has just ended, and that may have held a player up."""
        length_ms = min(length_ms, LONGEST_WAIT_MS)
        while self._waits and self._waits[-1][1] <= length_ms:
            self._waits.pop()
        self._waits.append((steady_ms(), length_ms))

    def grace_ms(self, timer_ms: int) -> int:
        """How much longer a player's timer runs, so that our delay does not cost them their turn.

        It is twice the longest wait during the timer: one can make the prompt late, and another the answer.
        """
        now = steady_ms()
        since = now - timer_ms - 2 * LONGEST_WAIT_MS
        longest_ms = next((length_ms for ended_at, length_ms in self._waits if ended_at >= since), 0)
        return 2 * max(longest_ms, min(now - self._measured_at, LONGEST_WAIT_MS))
