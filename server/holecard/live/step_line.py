"""The line in which tables wait to take a step, so that only a few steps are under way at once."""

import asyncio
from collections import deque
from collections.abc import Callable

from holecard.live.clock import steady_ms
from holecard.live.stalls import Stalls

# Enough to share a write and a flush, and few enough that a lease renewal is never far back.
STEPS_AT_ONCE = 128
# A page takes three seconds of silence for a dead link, and reconnecting would only add to the load.
LONG_WAIT_MS = 2_000


class StepLine:
    """First come, first served. Every command passes here, so a place costs no timer and no generator."""

    def __init__(self, stalls: Stalls) -> None:
        self.stalls = stalls
        self.waiting: deque[Place] = deque()
        self.free = STEPS_AT_ONCE

    def longest_wait(self, now: int) -> int:
        """How long the first in line has stood there, in milliseconds."""
        return now - self.waiting[0].asked_at if self.waiting else 0

    def tell_long_waits(self, now: int) -> None:
        """Call back for each place that has gone a long time without a word."""
        for place in self.waiting:
            if now - place.told_at >= LONG_WAIT_MS:
                place.told_at = now
                place.on_long_wait()

    def pass_on(self) -> None:
        """End a step, and let the next in line begin."""
        while self.waiting:
            if not (called := self.waiting.popleft().called).done():
                called.set_result(None)
                return
        self.free += 1


class Place:
    """One table's step: `async with` waits in line, and holds the place until the block ends."""

    __slots__ = ("_line", "asked_at", "called", "on_long_wait", "told_at")

    called: asyncio.Future[None]

    def __init__(self, line: StepLine, on_long_wait: Callable[[], None]) -> None:
        self._line, self.on_long_wait = line, on_long_wait
        self.asked_at = self.told_at = steady_ms()

    async def __aenter__(self) -> None:
        if self._line.free:
            self._line.free -= 1
            return
        self.called = asyncio.get_running_loop().create_future()
        self._line.waiting.append(self)
        try:
            await self.called
        except asyncio.CancelledError:
            if not self.called.cancelled():
                self._line.pass_on()
            raise

    async def __aexit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure is None:
            # For this long a prompt may have gone unseen, or a page have held its next command back.
            self._line.stalls.note(steady_ms() - self.asked_at)
        self._line.pass_on()
